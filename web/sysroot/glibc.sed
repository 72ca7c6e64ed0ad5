# Makes musl's headers declare what glibc's do, so that the same names are missing and taken.
/include <(wasi.api|fcntl)/d
/[ *](gets|pow10[fl]?|encrypt|setkey|stime|strlcpy|strlcat) ?\(.*;$/d
/define (HUGE|PAGE_SIZE)\b/d
/define is(alpha|lower|upper|space)\(/d
# sched.h has these three, for its macros.
/^struct sched_param/,$ { /^(void|int) \*?mem(cpy|cmp|set)/d }
/^double +y1\(/a double gamma(double);
/^double +exp10\(/a float fadd(double, double), fsub(double, double), fmul(double, double), fdiv(double, double);
s/FILE \*const std/FILE *std/
s/(define BUFSIZ) .*/\1 8192/
s/int32_t (u?int_fast)/int64_t \1/
