"""DVBench's marking rules on Python's own strings and regular expressions.

Reads JSON cases from standard input and prints their marks. It checks that the TypeScript port
keeps Python's case mapping, spaces and word boundaries.
"""

import json
import re
import string
import sys


def words(text):
    kept = "".join(c for c in text.lower() if c not in string.punctuation)
    return re.sub(r"\b(?:an?|the)\b", " ", kept).split()


def mark(case):
    tags = re.findall(r"(?is)<answer>(.*?)</answer>", case["reply"])
    text = (tags[0] if tags else case["reply"]).strip()
    if case["type"] == "cloze":
        return text
    if text == "" or text.upper()[:5] == "ERROR":
        return False
    if case["type"] == "exact":
        return words(text) == words(case["answer"])
    lone = {run for run in re.findall("[A-Za-z]+", text.upper()) if len(run) == 1}
    return lone & set("ABCD") == set(case["answer"].split(";"))


json.dump([mark(case) for case in json.load(sys.stdin.buffer)], sys.stdout)
