// What the sanitizers, the C++ library, Python, Java and JavaScript say of the commonest faults.
// See forms.h.
#pragma once

#include "diagnosis/fault_phrases.h"
#include "diagnosis/forms.h"

namespace gabarito {

constexpr std::string_view kStackForms =
    "AddressSanitizer: stack-overflow\nRecursionError\njava.lang.StackOverflowError\n"
    "Maximum call stack size exceeded\ntoo much recursion";
constexpr std::string_view kMemoryForms =
    "MemoryError\nstd::bad_alloc\nAddressSanitizer: requested allocation size\n"
    "RSS limit exceeded\nAddressSanitizer: out of memory\nallocator is out of memory\n"
    "Array buffer allocation failed";

constexpr auto kCrashes = std::to_array<Meaning>({
    // C and C++.
    {"signed integer overflow: {} cannot be represented in type '{}'\n"
     "runtime error: negation of {} cannot be represented in type '{}'",
     say::kOverflows},
    {"shift exponent {} is", say::kShiftsTooFar},
    {"division by zero\nZeroDivisionError\n/ by zero\nDivision by zero", say::kDividesByZero},
    {"null pointer", say::kNullPointer},
    {"AddressSanitizer: SEGV\nAddressSanitizer: BUS", say::kWildPointer},
    {"use-after-\ndouble-free\na singular iterator", say::kNoLongerThere},
    {"past-the-end iterator\ndereferenceable (start-of-sequence)", say::kPastTheEnd},
    {"empty container\nAssertion '!this->empty()'\nAssertion '!empty()'\npop from {}empty\n"
     "EmptyStackException",
     say::kEmptyContainer},
    {"irreflexive\nstrict weak", say::kBadComparison},
    {"'std::length_error'\nbad_array_new_length\nNegativeArraySizeException\n"
     "Invalid array length\nInvalid typed array length",
     say::kBadLength},
    {"map::at\nKeyError", say::kNoSuchKey},
    {"'std::invalid_argument' what(): sto", say::kNotANumber},
    {"Assertion {} failed\nAssertionError", say::kAssertionFails},
    // Reading.
    {"invalid literal for int() with base 10: ''\nFor input string: \"\"", say::kEmptyNumber},
    {"invalid literal for int() with base 10: '{}'\nconvert string to float: '{}'\n"
     "For input string: \"{}\"",
     say::kNotOneNumber},
    {"not enough values to unpack (expected {}, got {})", say::kTooFewValues},
    {"too many values to unpack (expected {}, got\ntoo many values to unpack (expected {})",
     say::kTooManyToUnpack},
    {"EOFError\nNo line found\nCannot parse null string", say::kInputEnded},
    {"InputMismatchException", say::kInputMismatch},
    {"java.util.NoSuchElementException", say::kNothingLeft},
    // Names.
    {"UnboundLocalError{}variable '{}'", say::kUnboundLocal},
    {"NameError: name '{}' is not defined\nReferenceError: {} is not defined", say::kNotDefined},
    {"Cannot access '{}' before initialization", say::kUsedTooEarly},
    {"Assignment to constant\ninvalid assignment to const", say::kAssignsConstant},
    {"No module named '{}'\nCannot find module '{}'", say::kNoSuchModule},
    // Types.
    {"can only concatenate str\nunsupported operand type(s){}'str'\n"
     "not supported between instances of{}'str'\n'str' object cannot be interpreted\n"
     "or slices, not str\ncan't multiply sequence by non-int of type 'str'",
     say::kTextForNumber},
    {"or slices, not float\n'float' object cannot be interpreted", say::kFloatForInteger},
    {"int() argument must be{}not 'list'", say::kListForNumber},
    {"'map' object is not subscriptable\n'map' has no len", say::kMapForList},
    {"'NoneType'", say::kIsNone},
    {"'type' object is not subscriptable", say::kIndexesAType},
    {"'{}' object is not subscriptable\n'{}' object does not support item", say::kNotIndexable},
    {"'{}' object is not callable", say::kNotCallable},
    {"'{}' object is not iterable\nnon-iterable {} object", say::kNotIterable},
    {"'{}' object has no attribute '{}'", say::kNoAttribute},
    {"required positional argument\npositional argument{}given", say::kArgumentCount},
    {"TypeError: {} is not a function", say::kNoSuchFunction},
    {"Cannot mix BigInt", say::kMixesBigInt},
    {"properties of undefined\nproperty {} of undefined\nundefined is not\n is undefined",
     say::kIsUndefined},
    {"NullPointerException", say::kIsNull},
    // Collections.
    {"arg is an empty sequence\nargument is empty\nReduce of empty array", say::kNothingToChoose},
    {"not in list\nnot in tuple", say::kNotInList},
    {"ConcurrentModification\nchanged size during iteration", say::kChangedInLoop},
});

}  // namespace gabarito
