"""PyYAML's pure Python parser, made to accept what libyaml accepts. A browser has no libyaml.

The stock scanner refuses `[Is this a run?]` and nearly every tab. Line breaks must be plain line feeds.
"""

import re
from typing import Any

import yaml
from yaml.scanner import ScannerError

_MAX_BRACKETS = 100  # looking ahead takes time in proportion to the square of this
_WORDS = r"(?!#)(?:[^\0 \t\n:{ends}]++|:(?![\0 \t\n{after_colon}])|[ \t]++(?![\0\n#{ends}]|:[\0 \t\n]))++"
_PLAIN_LINE = re.compile(_WORDS.format(ends="", after_colon=""))
_PLAIN_LINE_IN_BRACKETS = re.compile(_WORDS.format(ends=r",\[\]{}", after_colon=r",?\[\]{}"))
_SPACES = re.compile(r" *(?:#[^\0\n]*)?")
_BLANKS = re.compile(r"[ \t]*(?:#[^\0\n]*)?")
_GAP = re.compile(r"[ \t\n]*")
_DOCUMENT_MARKER = re.compile(r"(?<=\n)(?:---|\.\.\.)[\0 \t\n]")
_BLOCK_SIGNS = re.compile(r"[-+][1-9]?|[1-9][-+]?")
_TAG = re.compile(r"!<[^\0\s>]+>|!(?:[-\w;/?:@&=+$.!~*'()]|%[\da-fA-F]{2})*", re.ASCII)
_DIRECTIVE = re.compile(r"%(?:YAML[ \t]+1\.[12]|TAG[ \t]+!\S*[ \t]+[^\0\s]+)[ \t]*(?:#[^\0\n]*)?\n")


class PythonLoader(yaml.BaseLoader):
    buffer: str
    pointer: int

    def forward(self, length: int = 1) -> None:
        start, end = self.pointer, self.pointer + length
        if breaks := self.buffer.count("\n", start, end):
            self.line += breaks
            self.column = end - self.buffer.rindex("\n", start, end) - 1
        else:
            self.column += length
        self.pointer = self.index = end

    def scan_to_next_token(self) -> None:
        while True:
            if not self.column and self.peek() == "\ufeff":
                self.forward()
            # A tab may separate tokens, but not indent a key.
            self._take(_BLANKS if self.flow_level or not self.allow_simple_key else _SPACES)
            if self.buffer[self.pointer] != "\n":
                return
            self.forward()
            self.allow_simple_key |= not self.flow_level

    def scan_plain(self) -> yaml.ScalarToken:
        start = end = self.get_mark()
        text = joint = ""
        while words := self._take(_PLAIN_LINE_IN_BRACKETS if self.flow_level else _PLAIN_LINE):
            text += joint + words
            end = self.get_mark()
            gap_line = self.line
            _, *indents = self._take(_GAP).split("\n")
            for line, indent in enumerate(indents, gap_line + 1):
                if "\t" in indent[: self.indent + 1]:
                    raise self._error(start, "found a tab character that violates indentation", line)
            self.allow_simple_key = bool(indents)
            outdented = not self.flow_level and self.column <= self.indent
            if not indents or outdented or _DOCUMENT_MARKER.match(self.buffer, self.pointer):
                break
            joint = "\n" * (len(indents) - 1) or " "
        if self.flow_level and self.peek() == ":" and self.peek(1) in ",?[]{}":
            raise self._error(start, "found unexpected ':'")
        return yaml.ScalarToken(text, True, start, end)

    def scan_flow_scalar(self, style: str) -> yaml.ScalarToken:
        start = self.get_mark()
        try:
            token: yaml.ScalarToken = super().scan_flow_scalar(style)
            token.value.encode()
        except (ValueError, OverflowError):
            raise self._error(start, "found an invalid escape", context="a quoted scalar") from None
        return token

    def scan_block_scalar_indicators(self, start_mark: Any) -> tuple[bool | None, int | None]:
        signs = self._take(_BLOCK_SIGNS)
        self._take(_BLANKS)
        digit = signs.strip("+-")
        return "+" in signs if signs != digit else None, int(digit) if digit else None

    def scan_block_scalar_indentation(self) -> Any:
        found = super().scan_block_scalar_indentation()
        if self.peek() == "\t":
            raise self._error(self.get_mark(), "found a tab character where an indentation space is expected")
        return found

    def scan_tag(self) -> yaml.TagToken:
        start = self.get_mark()
        tag = self._take(_TAG)
        if self.peek() not in ("\0 \t\n," if self.flow_level else "\0 \t\n"):
            raise self._error(start, "did not find expected whitespace")
        return yaml.TagToken((None, tag), start, self.get_mark())

    def scan_directive(self) -> yaml.DirectiveToken:
        start = self.get_mark()
        if not self._take(_DIRECTIVE):
            raise self._error(start, "found an unknown directive")
        return yaml.DirectiveToken("", None, start, self.get_mark())

    def fetch_stream_end(self) -> None:
        if self.column:
            self.line, self.column = self.line + 1, 0
            self.stale_possible_simple_keys()
        super().fetch_stream_end()

    def fetch_flow_collection_start(self, TokenClass: Any) -> None:
        if self.flow_level > _MAX_BRACKETS:
            raise self._error(self.get_mark(), "exceeded the nesting limit")
        super().fetch_flow_collection_start(TokenClass)

    def fetch_flow_collection_end(self, TokenClass: Any) -> None:
        super().fetch_flow_collection_end(TokenClass)
        self.flow_level = max(self.flow_level, 0)

    def _take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self.buffer, self.pointer)
        if text := found[0] if found else "":
            self.forward(len(text))
        return text

    def _error(self, start: Any, problem: str, line: int | None = None, context: str = "") -> ScannerError:
        at = self.get_mark()
        at.line = self.line if line is None else line
        return ScannerError(context, start, problem, at)
