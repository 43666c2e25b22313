"""The voice's queue and thread, and what it asks of a screen reader."""

import ctypes
import threading
import time
from unittest.mock import Mock

import prism
import pytest

from game.ui import speech, synthesisers
from tests.match_support import python_process


class Reader:
    """A backend of Prism's, which speaks until it is told otherwise."""

    def __init__(self, languages=(), voice=0, **features):
        usual = {"supports_stop": True, "is_supported_at_runtime": True}
        self.features, self.name = prism.BackendFeatures(**usual | features), "NVDA"
        self.heard, self.speaking, self.has_quit = [], False, False
        self.voice, self.voices_count = voice, len(languages)
        self.get_voice_language = languages.__getitem__

    def output(self, text, interrupt=False):
        if self.has_quit:
            raise prism.PrismError(1)
        self.heard.append("interrupt" if interrupt else text)
        self.speaking = True

    def stop(self):
        self.heard.append("stop")
        self.speaking = False


class Readers(list):
    """Prism's context: the backends of a system, the best first."""

    backends_count = property(len)

    def id_of(self, index):
        return index

    def priority_of(self, index):
        return -index

    def name_of(self, index):
        return self[index].name

    def create(self, index):
        if self[index].has_quit:
            raise prism.PrismError(1)
        return self[index]


@pytest.fixture
def readers(monkeypatch):
    readers = Readers()
    monkeypatch.setattr(prism, "Context", lambda: readers)
    monkeypatch.setattr(speech, "open_synthesiser", synthesisers.open_synthesiser)
    monkeypatch.setattr(synthesisers, "_LIBSPEECHD", "no-such-library")
    monkeypatch.setattr(speech, "_START_SECONDS", 0)
    return readers


@pytest.fixture
def voice(readers):
    voice = speech.Voice()
    yield voice
    voice.close()


def wait_until(voice, condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        voice.poll()
        time.sleep(0.001)


def test_a_voice_gets_one_sentence_at_a_time_and_is_known_to_speak(voice, readers):
    readers.append(reader := Reader(supports_is_speaking=True))
    assert not voice.is_speaking
    voice.say("one")
    voice.say("two")
    wait_until(voice, lambda: reader.speaking)
    for _ in range(30):
        voice.poll()
        time.sleep(0.002)
    assert reader.heard == ["one"]
    reader.speaking = False
    wait_until(voice, lambda: reader.speaking)
    assert voice.is_speaking and reader.heard == ["one", "two"]
    reader.speaking = False
    wait_until(voice, lambda: not voice.is_speaking)


def test_stopping_cuts_a_secret_short_and_drops_those_behind_it(voice, readers):
    readers.append(reader := Reader(supports_is_speaking=True))
    voice.say("secret")
    voice.say("another")
    wait_until(voice, lambda: reader.heard)
    voice.stop()
    voice.say("public")
    wait_until(voice, lambda: "public" in reader.heard)
    voice.close()
    assert reader.heard == ["secret", "stop", "public", "stop"]


@pytest.mark.parametrize(("can_stop", "ending"), [(True, "stop"), (False, "interrupt")])
def test_a_screen_reader_with_its_own_queue_is_silenced_too(voice, readers, can_stop, ending):
    readers.append(reader := Reader(supports_stop=can_stop))
    texts = ["a long secret " * 50 + "one", "two"]
    for text in texts:
        voice.say(text)
    wait_until(voice, lambda: reader.heard == texts)
    assert voice.is_speaking
    voice.stop()
    wait_until(voice, lambda: not voice.is_speaking and reader.heard == [*texts, ending])


def test_a_slow_start_holds_up_no_frame_and_a_secret_stopped_meanwhile_is_never_said(
    voice, readers, monkeypatch
):
    readers.append(reader := Reader())
    may_open = threading.Event()
    monkeypatch.setattr(
        speech, "open_synthesiser", lambda: may_open.wait() and synthesisers.Prism()
    )
    voice.say("secret")
    voice.poll()
    voice.stop()
    voice.say("public")
    may_open.set()
    wait_until(voice, lambda: "public" in reader.heard)
    assert reader.heard == ["stop", "public"]


def test_a_name_is_never_markup(voice, readers):
    readers.append(reader := Reader())
    voice.say("<>")
    voice.say("[[Zoë\0\ud800]] <b> 3 × 2")
    wait_until(voice, lambda: reader.heard)
    assert reader.heard[0].split() == ["Zoë", "b", "3", "times", "2"]


@pytest.mark.parametrize(("language", "chosen"), [("en", 1), ("de", 2), ("zh_CN", 4), ("fr", 1)])
def test_the_players_voice_is_changed_only_for_one_that_knows_the_language(
    voice, readers, language, chosen
):
    choosing = {f"supports_{name}": True for name in ("get_voice", "set_voice")}
    languages = ["en-US", "en-GB", "de-DE", "zh-HK", "zh-CN"]
    readers.append(reader := Reader(languages, 1, supports_get_voice_language=True, **choosing))
    voice.language = language
    voice.say("Ahoy")
    wait_until(voice, lambda: reader.heard)
    assert reader.voice == chosen


def test_when_the_screen_reader_is_quit_the_next_best_says_the_sentence(voice, readers):
    readers += [first := Reader(), second := Reader()]
    voice.say("one")
    wait_until(voice, lambda: first.heard)
    first.has_quit = True
    voice.say("two")
    wait_until(voice, lambda: second.heard == ["two"])


def test_a_backend_that_nobody_would_hear_or_that_cannot_be_stopped_is_passed_over(voice, readers):
    readers += [Reader(is_supported_at_runtime=False), Reader(), Reader(), Reader()]
    readers[1].name, readers[2].name = "UIA", "Speech Dispatcher"
    voice.say("Ahoy")
    wait_until(voice, lambda: any(reader.heard for reader in readers))
    assert readers[3].heard == ["Ahoy"]


def test_a_system_without_speech_is_silent_until_it_has_some(voice, readers, monkeypatch, caplog):
    monkeypatch.setattr(speech, "_RETRY_SECONDS", 0)
    voice.say("one")
    voice.say("two")
    wait_until(voice, lambda: not voice.is_speaking)
    assert voice.is_missing and len(caplog.records) == 1
    readers.append(reader := Reader())
    voice.say("three")
    wait_until(voice, lambda: not voice.is_missing)
    assert reader.heard == ["three"]


def test_speech_dispatcher_is_followed_cancelled_and_closed_with_no_callback_left(monkeypatch):
    connection, calls = synthesisers._SpdConnection(), []

    class Library:
        spd_open = Mock(return_value=ctypes.pointer(connection))

        def __getattr__(self, name):
            return lambda *_: calls.append((name, bool(connection.on_cancel))) or 7

    monkeypatch.setattr(ctypes, "CDLL", lambda _: Library())
    server = synthesisers.SpeechDispatcher()
    server.speak("Ahoy")
    connection.on_cancel(6, 1, 0)
    assert server.is_speaking()
    connection.on_end(7, 1, 0)
    assert not server.is_speaking()
    server.stop()
    server.close()
    assert calls[-3:] == [("spd_cancel", True), ("spd_cancel", False), ("spd_close", False)]


def test_nothing_is_loaded_or_started_while_there_is_nothing_to_say():
    script = (
        "import sys, threading; from game.ui.speech import Voice;"
        " voice = Voice(); voice.poll(); voice.stop();"
        " print('prism' in sys.modules, threading.active_count())"
    )
    assert python_process(script).communicate()[0].split()[-2:] == ["False", "1"]
