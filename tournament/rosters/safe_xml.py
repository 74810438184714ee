"""Parsing untrusted XML: no entities, and bounded in depth and size."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from jousting.refusal import Refusal

DEEPEST = 100
TOO_DEEP = f"It is nested more than {DEEPEST} levels deep, which no roster or character file is."
MOST_ELEMENTS = 300_000


class XmlWatcher(ABC):
    """Is told of each element as it is parsed, by its name without a namespace."""

    def __init__(self) -> None:
        self.depth = self.elements = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self.depth += 1
        self.elements += 1
        if self.depth > DEEPEST:
            raise Refusal(TOO_DEEP)
        if self.elements > MOST_ELEMENTS:
            raise Refusal(f"It has more than {MOST_ELEMENTS:,} XML elements, the limit.")
        self.opened(_local(tag), {_local(name): value for name, value in attributes.items()})

    def end(self, tag: str) -> None:
        self.depth -= 1

    @abstractmethod
    def opened(self, tag: str, attributes: Mapping[str, str]) -> None: ...


class _Tree(XmlWatcher):
    def __init__(self) -> None:
        super().__init__()
        self.builder = TreeBuilder()
        self.data = self.builder.data

    def opened(self, tag: str, attributes: Mapping[str, str]) -> None:
        self.builder.start(tag, dict(attributes))

    def end(self, tag: str) -> None:
        super().end(tag)
        self.builder.end(_local(tag))


def parse_xml(document: str | bytes) -> Element:
    tree = _Tree()
    scan_xml(document, tree)
    return tree.builder.close()


def scan_xml(document: str | bytes, watcher: XmlWatcher) -> None:
    from defusedxml import ElementTree, common

    parser = ElementTree.XMLParser(target=watcher)
    try:
        parser.feed(document)
        parser.close()
    except common.DefusedXmlException as error:
        raise Refusal(
            "Its XML defines entities, which no roster or character file does."
        ) from error
    except ParseError as error:
        line = error.position[0]
        raise Refusal(f"It is cut short or damaged: its XML breaks off at line {line}.") from error
    except (LookupError, ValueError) as error:
        raise Refusal("Its XML is in an encoding that cannot be read. Save it as UTF-8.") from error


def _local(name: str) -> str:
    return name.rpartition("}")[2]
