"""A file for each format or family of them, with its reader and any writer.

`reading` is the way in. The formats share:

- `sources`, `files`, `xml_files`: bytes, text and XML, wherever they lie;
- `origin`: the options of a call, and notes and errors that name the line;
- `records`, `fields`: the table of the shapes of JSON-like records, and the checked `Record`;
- `columns`, `tables`: rows of cells, with a token in each or with a whole text;
- `tags`, `spans`: from tags and offsets to mentions;
- `agreement`: one record from several annotations;
- `writing`: a document as a record, and what a format loses.
"""
