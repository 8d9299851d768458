"""A file for each format, with its reader and, where there is one, its writer.

`reading` is the way in. The formats share:

- `sources`, `files`, `xml_files`: bytes, text and XML, wherever they lie;
- `origin`: the options of a call, and notes and errors that name the line;
- `records`, `fields`: the table of the shapes of JSON-like records, and the checked `Record`;
- `tables`, `tags`, `spans`: from rows, tags and offsets to mentions;
- `agreement`: one record from several annotations;
- `writing`: a document as a record, and what a format loses.
"""
