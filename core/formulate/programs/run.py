"""Running a model's program in the killable worker."""

from core.algebra.worker import WorkerError, run_in_worker
from core.formulate.programs.outcome import ProgramRun

PROGRAM_SECONDS = 5.0


def run_program(source: str, seconds: float = PROGRAM_SECONDS) -> ProgramRun:
    """Blocks until the program ends or is killed. Never raises."""
    try:
        run: ProgramRun = run_in_worker(
            "core.formulate.programs.execution:execute", source, seconds=seconds
        )
    except WorkerError as error:
        return ProgramRun(error=f"The program was stopped. {error.cause}")
    return run
