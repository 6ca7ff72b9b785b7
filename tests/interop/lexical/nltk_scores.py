"""Answers one JSON request a line with NLTK, called as DVBench's scorer calls it."""

import json
import sys
import time
import unicodedata

import nltk
import regex
from nltk.corpus import wordnet
from nltk.stem.porter import PorterStemmer
from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu
from nltk.translate.meteor_score import meteor_score

UNSPACED = regex.compile(r"[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]")
SMOOTHING = SmoothingFunction().method1


def by_character(text):
    return [token for token in regex.findall(r"(?s)[A-Za-z0-9]+|.", text) if not token.isspace()]


def by_word(text):
    return nltk.word_tokenize(text, preserve_line=True)


def tokens(pairs, splitting):
    def split(candidate, reference):
        unspaced = splitting == "auto" and UNSPACED.search(candidate + reference)
        return list(map(by_character if unspaced else by_word, (candidate, reference)))

    return [split(**pair) for pair in pairs]


def scores(pairs, splitting):
    return [
        {
            "bleu2": sentence_bleu(
                [reference], candidate, weights=(0.5, 0.5), smoothing_function=SMOOTHING
            ),
            "meteor": meteor_score([reference], candidate),
        }
        for candidate, reference in tokens(pairs, splitting)
    ]


def timed_scores(pairs, splitting):
    start = time.process_time()
    result = scores(pairs, splitting)
    return {"cpuSeconds": time.process_time() - start, "scores": result}


def stems(words):
    """METEOR lower-cases first, which can lengthen a word past the two letters left unstemmed."""
    stemmer = PorterStemmer()
    return [stemmer.stem(word.lower()) for word in words]


def synonyms(words):
    """Without the names that METEOR drops, or that cannot equal a lower-case stem."""

    def names(word):
        found = {name for synset in wordnet.synsets(word) for name in synset.lemma_names()}
        return sorted(name for name in found if "_" not in name and name == name.lower())

    return [names(word) for word in words]


def vocabulary():
    irregular = {form for forms in wordnet._exception_map.values() for form in forms}
    return sorted(word for word in {*wordnet.all_lemma_names(), *irregular} if "_" not in word)


def characters():
    """Those that this Python's Unicode tables know, apart from private use and surrogates."""
    every = map(chr, range(sys.maxunicode + 1))
    return [mark for mark in every if unicodedata.category(mark) not in ("Cn", "Co", "Cs")]


def versions():
    return {"nltk": nltk.__version__, "wordnet": wordnet.get_version()}


TASKS = [tokens, scores, timed_scores, stems, synonyms, vocabulary, characters, versions]

for line in sys.stdin.buffer:
    name, *arguments = json.loads(line)
    task = next(task for task in TASKS if task.__name__ == name)
    print(json.dumps(task(*arguments)), flush=True)
