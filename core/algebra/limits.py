"""How much the engine takes on. Each limit is far above what a word problem needs."""

MAX_CHARACTERS = 300_000
MAX_TOKENS = 120_000
# Constant powers and divisors are worked out as they are read. This bounds the characters gone over
# and the digits that come out, in a whole text.
MAX_ARITHMETIC = 100_000
MAX_EQUATIONS = 1_000
MAX_UNKNOWNS = 500
MAX_NESTING = 50
MAX_NAME_LENGTH = 100
# Python refuses to print a whole number of more than 4,300 digits.
MAX_DIGITS = 3_000
MAX_BITS = MAX_DIGITS * 10 // 3
MAX_EXPONENT = 10_000
MAX_DEGREE = 100
SOLVING_SECONDS = 5.0
WORKER_BYTES = 2_000_000_000
MAX_WORKED_SIZE = 40
