"""The process that `typesetting` starts: JSON on its input, a document on its output.

It imports nothing of ours, so that it starts quickly.
"""

import sys

from typst import Compiler

A_PIXEL_A_POINT = 72

if __name__ == "__main__":
    source, fonts, format_ = sys.argv[1:]
    compiler = Compiler(source, font_paths=[fonts], sys_inputs={"content": sys.stdin.read()})
    document = compiler.compile(format="png" if format_ == "png" else "pdf", ppi=A_PIXEL_A_POINT)
    assert isinstance(document, bytes)
    sys.stdout.buffer.write(document)
