"""Descriptions of corpora and suites: the shipped catalog, and a user's YAML file."""

from functools import cache, cached_property
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, TypeAdapter, model_validator

from clf_core.support.locations import DATA
from clf_core.support.versioned import Schema, listed, read_yaml_as
from clf_core.support.yaml_files import load_yaml

Words = Annotated[tuple[str, ...], BeforeValidator(listed)]
MARKED = ("marked",)
CorpusName = Annotated[str, StringConstraints(pattern=r"^[^:,\s]+$")]


def _short_for(field: str) -> BeforeValidator:
    return BeforeValidator(lambda value: {field: value} if isinstance(value, str) else value)


class Covering(Schema):
    """What unmarked text rules out. A file's own keys come before its corpus's."""

    covers: Annotated[Words, Field(min_length=1)] | None = None  # labels or nodes, or `marked`
    typing_only: bool | None = None

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if self.typing_only and self.covers:
            raise ValueError("typing_only covers nothing, so leave out covers")
        return self


class FileSpec(Covering):
    path: str
    ids: str = ""  # a file of the document ids to keep, one a line
    patch: str = ""  # a file of lines `old,labels new`
    optional: bool = False
    otherwise: str = ""  # the file to read where `path` is missing


class LabelSpec(Schema):
    definition: str = ""
    node: str = ""


Files = Annotated[tuple[Annotated[FileSpec, _short_for("path")], ...], BeforeValidator(listed)]


class CorpusSpec(Covering):
    path: Files = ()
    train: Files = ()
    dev: Files = ()
    test: Files = ()
    format: str | None = None
    encoding: str | None = None
    tag_names: Words = ()
    tag_column: str | int | None = None
    labels: dict[str, Annotated[LabelSpec, _short_for("definition")]] = Field(default_factory=dict)
    rename: dict[str, str] = Field(default_factory=dict)
    drop: Words = ()
    keep: Words = ()  # if given, every other label is dropped
    multi_label: bool | None = None
    partial: bool = False
    dev_complete: bool | None = None
    train_cap: int = Field(0, ge=0)
    tagger_cap: int = Field(0, ge=0)  # in place of train_cap, for the taggers
    probe: str | dict[str, Words] = ""  # a file, or the nodes of some labels that `rename` hides
    domain: str = ""
    licence: str = ""
    source: str = ""

    @model_validator(mode="after")
    def _has_one_kind_of_files(self) -> Self:
        if bool(self.path) == bool(self.train) or (self.path and (self.dev or self.test)):
            raise ValueError("give either path, to be split 70/15/15, or train with dev and test")
        hidden = self.probe if isinstance(self.probe, dict) else ()
        if shown := [label for label in hidden if label not in self.rename]:
            raise ValueError(f"probe names {shown[0]}, so rename must give that label a parent")
        return self


_SHIPPED_IF_BLANK = BeforeValidator(lambda value: None if value in ("", "shipped") else value)


class SuiteFile(Schema):
    format: Literal["clf-suite"] = "clf-suite"
    version: int = 1
    decisions: str = ""
    corpora: dict[CorpusName, Annotated[CorpusSpec | None, _SHIPPED_IF_BLANK]] = Field(min_length=1)


class Download(Schema):
    url: str
    sha256: str


class ZipDownload(Schema):
    """Many small files that are kept as one zip."""

    url_base: str
    members: dict[str, str]  # the SHA-256 of each, by its path in the zip and under `url_base`


class ShippedSuite(Schema):
    corpora: Words
    start_from: str = ""


class Catalog(Schema):
    version: int = 1
    suites: dict[str, ShippedSuite]
    bundled: Words = ()  # real corpora that lie in the package
    corpora: dict[str, CorpusSpec]

    @cached_property
    def downloads(self) -> dict[str, Download | ZipDownload]:
        """Read only when asked for: the list is long, and most runs download nothing."""
        given = load_yaml(DATA / "downloads.yaml")["downloads"]
        return TypeAdapter(dict[str, Download | ZipDownload]).validate_python(given)


@cache
def catalog() -> Catalog:
    return read_yaml_as(Catalog, DATA / "catalog.yaml")


def shipped_spec(name: str) -> CorpusSpec:
    """With the definitions of its labels, where those have a file of their own."""
    spec, file = catalog().corpora[name], DATA / "labels" / f"{name}.yaml"
    labels = load_yaml(file)["labels"] if file.exists() else spec.labels
    return CorpusSpec.model_validate(dict(spec) | {"labels": labels})


def is_sample(name: str) -> bool:
    return name in catalog().suites["sample"].corpora
