"""The method: two papers, and what we add to join them.

Abhishek et al. (2019) merge corpora whose labels disagree, and train one model to type mentions.
Jie et al. (2019) train a tagger on text in which only some of the entities are marked. Both rest
on one idea: a label gives a set of possible types, its *candidates*, and not one true type. The
hierarchy turns a label into weights over the candidates, and a loss takes scores and those weights.

Read the files in this order. Section numbers in their docstrings are those of the paper.

What a model is given
    text/sentence           words, and the spans that are marked among them
    text/part               the sentences of one split of one corpus

Abhishek et al.: one model for many corpora
    hierarchy/tree          labels, nodes, and the mapping between them (section 3.1)
    hierarchy/merging       Algorithm 1, which builds the tree
    hierarchy/candidates    the nodes that a label allows, and when an answer is right
    model/encoders          sentences to vectors
    model/lstms             both papers' own encoders
    model/heads             vectors to the scores of given spans
    model/model             an encoder and a head over a hierarchy
    model/losses            scores and weights to a loss, for both papers
    training/examples       annotations to weights
    typing/systems          a model for each corpus (silos), a head for each, or one for all
    typing/schemes          which corpus's classifier answers at test time (section 4.5)
    typing/best_effort      best-effort F1 and fine recall (section 4.6)

Jie et al.: incomplete annotations
    model/crf               the CRF, with the forward and Viterbi algorithms
    model/tags              BIOES tags, and the head that scores them
    incomplete/problem      removing entities from a corpus
    incomplete/methods      the methods that they compare, and their iteration
    incomplete/cross_fitting their estimate of q, the weights of the unknown tags
    training/scoring        span precision, recall and F1

Ours alone. Our smaller additions, such as the marginal loss, are marked in the files above.
    model/spans             a head that finds spans, so that one model both finds and types
    training/parent_prior   a penalty on fine types under a broad label
    training/entity_ratio   the weight of unmarked spans, after Effland and Collins (2021)

How any of them is trained
    training/plan           `train(plan)`
    training/fitting        the training loop
    training/schedule       its rates and its optimizer
"""
