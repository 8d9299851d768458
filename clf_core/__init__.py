"""CLF: merge entity corpora whose labels disagree, and train one model over them all.

To read the method, start at `clf_core.method`. `__init__.pyi` lists the public names. Each is
loaded on first use, so that reading a corpus does not wait for torch.
"""

import lazy_loader

from clf_core.support.threads import sleep_while_waiting

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__version__ = "0.3.0"

sleep_while_waiting()
