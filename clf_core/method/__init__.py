"""The method: Abhishek et al. (2019) and Jie et al. (2019), joined by one idea.

An annotation is a set of candidates, not an answer. The hierarchy turns it into weights over the
candidates, and a loss takes scores and those weights. Read in this order:

text
    document        annotated text, whichever file it came from
    sentence        words, and the sentence that a model reads
    markup          text without its HTML tags and quote marks
    segmentation    the one splitter
    part            the sentences of one split of one corpus
hierarchy
    tree            labels, nodes and the mapping
    merging         Algorithm 1
    decisions       an expert's answers, recorded
    expert          what follows from them
    candidates      from a label to nodes, and back
model
    encoders        sentences to vectors
    heads           vectors to the scores of given spans
    losses          scores and weights to a loss
    spans           the head that finds spans
    model           an encoder and a head over a hierarchy
    crf, tags       the second paper's head
    lstms           both papers' own encoders
    folder, older   saving, and opening what earlier releases saved
training
    examples        annotations to weights
    parent_prior    the price of a fine type under a broad label
    fitting         the training loop
    checkpoint      its schedule, optimizer and progress
    cross_fitting   the second paper's estimate of q
    entity_ratio    the weight of unmarked spans, and the share that is marked
    scoring         span F1 in a corpus's own labels
    calibration     scores that mean what they say
    transfer        new labels for a trained tagger
"""
