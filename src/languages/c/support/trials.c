// Linked into a C or C++ program in place of watch.c, to make trials (causes/search/trials.h).
// Before any of the program has run, it forks once for each trial.
// NOLINTBEGIN(bugprone-reserved-identifier)
#define _GNU_SOURCE
// NOLINTEND(bugprone-reserved-identifier)
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { kMostProbes = 1 << 15, kMostOutput = 4096, kEnd = 0x1E };

int gabarito_choices[kMostProbes];

static struct {
  long long steps;
  long long weights[kMostProbes];
} * shared;
static long long fuel;
static long watch_ms;
static char reply[kMostOutput + 32 * kMostProbes];

static long long nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static long long* running;  // the weight of the last probe
static long long since;

static void weigh(void) {
  const long long now = nanoseconds();
  if (running) *running += now - since;
  since = now;
}

static void stop(int signal) {
  weigh();
  _exit(128 + signal);
}

int gabarito_probe(int probe) {
  if (++shared->steps > fuel) stop(SIGPROF);
  if (watch_ms) {
    weigh();
    running = &shared->weights[probe];
    ++*running;
  }
  return gabarito_choices[probe];
}

static char* take_field(char** text) {
  char* const field = *text;
  *text = strchr(field, kEnd);
  *(*text)++ = '\0';
  return field;
}

static void become_trial(char* variant, int input, int output) {
  dup2(input, STDIN_FILENO);
  dup2(output, STDOUT_FILENO);
  dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  for (long probe; (probe = strtol(variant, &variant, 10));) {
    gabarito_choices[probe] = (int)strtol(variant, &variant, 10);
  }
  // For a loop that has no probe, as in a library.
  const long ms = watch_ms ? watch_ms : 100;
  signal(SIGPROF, stop);
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {ms / 1000, ms % 1000 * 1000}}, NULL);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){kMostOutput + 1, kMostOutput + 1});
  if (watch_ms) signal(SIGXFSZ, SIG_IGN);
  atexit(weigh);
}

static void report(int status, int output) {
  const int exhausted = WIFEXITED(status) && WEXITSTATUS(status) == 128 + SIGPROF;
  const int fits = lseek(output, 0, SEEK_END) <= kMostOutput;
  const long long failure = exhausted && fits ? -2 : -1;
  const int finished = status == 0 && fits;
  char* end = reply + sprintf(reply, "%lld%c", finished ? shared->steps : failure, kEnd);
  for (char* const last = end + pread(output, end, finished ? kMostOutput : 0, 0); end < last;
       ++end) {
    if (*end == kEnd) *end = '?';
  }
  *end++ = kEnd;
  for (int probe = 1; watch_ms && probe < kMostProbes; ++probe) {
    if (shared->weights[probe]) end += sprintf(end, "%d %lld ", probe, shared->weights[probe]);
  }
  *end++ = kEnd;
  if (write(STDOUT_FILENO, reply, end - reply) < 0) _exit(1);
}

// Returns only in a copy that is to run the program.
__attribute__((constructor)) static void make_trials(void) {
  const long long deadline = nanoseconds() + 1000000000;
  const size_t size = lseek(STDIN_FILENO, 0, SEEK_END);
  char* text = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, STDIN_FILENO, 0);
  const char* const end = text + size;
  shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  while (text < end && nanoseconds() < deadline) {
    char* const variant = take_field(&text);
    const char* const bytes = take_field(&text);
    fuel = atoll(take_field(&text));
    watch_ms = atol(take_field(&text));
    memset(shared, 0, watch_ms ? sizeof *shared : sizeof shared->steps);
    const int input = memfd_create("input", 0);
    const int output = memfd_create("output", 0);
    const pid_t child = pwrite(input, bytes, strlen(bytes), 0) < 0 ? -1 : fork();
    if (child == 0) return become_trial(variant, input, output);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
    report(status, output);
    close(input);
    close(output);
  }
  _exit(0);
}
