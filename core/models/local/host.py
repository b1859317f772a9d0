"""The process that runs a local model, so that a crash or a cancel takes nothing else with it.

It reads one line of JSON from its input, answers with lines of JSON, and ends when its input
closes, which happens however manyx ends.
"""

import json
import os
import signal
import sys
import threading
from dataclasses import asdict
from pathlib import Path

import xllamacpp

from core.models.local import builtin
from core.models.progress import Progress
from core.support.errors import ManyxError, ModelError

BUILTIN_CONTEXT_TOKENS = 4096
CONTEXT_TOKENS = 8192
BATCH_TOKENS = 128


def main() -> None:
    # Ctrl+C reaches the whole process group; manyx decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    order = json.loads(sys.stdin.readline())
    watcher = threading.Thread(target=_end_with_manyx, daemon=True)
    watcher.start()
    try:
        server = _serve(Path(order["weights"]), order["key"], order["is_builtin"])
    except ManyxError as error:
        _tell({"error": [error.title, error.cause, error.next_step]})
    else:
        _tell({"address": server.listening_address})
    watcher.join()


def _end_with_manyx() -> None:
    sys.stdin.read()
    os._exit(0)


def _tell(message: dict[str, object]) -> None:
    print(json.dumps(message), flush=True)


def _report(progress: Progress) -> None:
    _tell({"progress": asdict(progress)})


def _serve(weights: Path, key: str, is_builtin: bool) -> xllamacpp.Server:
    if is_builtin and not weights.exists():
        from core.models.local.download import install

        install(weights, _report)
    _report(Progress("Starting the model"))
    try:
        return xllamacpp.Server(_parameters(weights, key, is_builtin))
    except RuntimeError as error:
        cause = f"{weights} is damaged, is of an unknown kind, or needs more memory than is free."
        next_step = "Delete it, and it will be fetched again." if is_builtin else ""
        raise ModelError("Cannot load the model", cause, next_step) from error


def _parameters(weights: Path, key: str, is_builtin: bool) -> xllamacpp.CommonParams:
    parameters = xllamacpp.CommonParams()
    parameters.model.path = str(weights)
    parameters.hostnames = ["127.0.0.1"]
    parameters.api_keys = [key]
    parameters.ui = parameters.endpoint_slots = parameters.warmup = parameters.fit_params = False
    parameters.verbosity = 0
    # By default up to 8 GB of old prompts would be kept.
    parameters.cache_ram_mib = 0
    parameters.n_ctx = BUILTIN_CONTEXT_TOKENS if is_builtin else CONTEXT_TOKENS
    if is_builtin:
        # One slot, so that each request finds what the last one read. A cancel waits for a batch.
        parameters.n_parallel = 1
        parameters.n_batch = parameters.n_ubatch = BATCH_TOKENS
        # A request turns the adapter on; without that, the stock instruction model answers.
        parameters.lora_adapters = [xllamacpp.CommonAdapterLoraInfo(str(builtin.adapter_path()), 0)]
        # The weights are rearranged as they load, so a mapping would hold them twice.
        parameters.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
        parameters.chat_template = builtin.CHAT_TEMPLATE
        parameters.cache_type_k = parameters.cache_type_v = xllamacpp.ggml_type.GGML_TYPE_Q8_0
    return parameters


if __name__ == "__main__":
    main()
