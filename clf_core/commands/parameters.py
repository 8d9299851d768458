"""`clf parameters`"""

import json


def parameters() -> None:
    """List the parameters of the notebooks and of `clf run`."""
    from clf_core.settings import Settings

    for name, field in sorted(Settings.model_fields.items()):
        print(f"{name} = {json.dumps(field.default)}\n    {field.description}")
