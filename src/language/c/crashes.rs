use crate::language::Cause;

/// From the sanitizers, our own checks, and the two C++ libraries.
pub const SIGNS: &[(&str, Cause)] = &[
    ("out of bounds", Cause::OutOfRange),
    ("-buffer-overflow", Cause::OutOfRange),
    ("-buffer-underflow", Cause::OutOfRange),
    ("container-overflow", Cause::OutOfRange),
    ("< this->size()", Cause::OutOfRange),
    ("__pos <= size()", Cause::OutOfRange),
    ("stack smashing detected", Cause::OutOfRange),
    ("buffer overflow detected", Cause::OutOfRange),
    ("out_of_range", Cause::OutOfRange),
    ("empty()' failed", Cause::EmptyCollection),
    ("called on an empty", Cause::EmptyCollection),
    ("value-returning function", Cause::MissingReturn),
    ("read before it is set", Cause::UnsetVariable),
    ("division by zero", Cause::DivisionByZero),
    ("AddressSanitizer: stack-overflow", Cause::StackOverflow),
    ("AddressSanitizer: SEGV", Cause::BadAddress),
    ("access violation", Cause::BadAddress),
    ("AddressSanitizer: heap-use-after-free", Cause::BadAddress),
    ("bad_alloc", Cause::OutOfMemory),
    ("length_error", Cause::WrongValue),
    ("Assertion", Cause::FailedAssertion),
    ("terminate called", Cause::Uncaught),
    ("uncaught exception", Cause::Uncaught),
    ("AddressSanitizer", Cause::Uncaught),
];
