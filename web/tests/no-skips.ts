// A skipped test fails the run.
import type { FullResult, Reporter, TestCase, TestResult } from "@playwright/test/reporter";

export default class NoSkips implements Reporter {
  private skipped = false;

  onTestEnd(_test: TestCase, { status }: TestResult) {
    this.skipped ||= status === "skipped";
  }

  onEnd({ status }: FullResult) {
    if (this.skipped) console.error("A test was skipped, which counts as a failure.");
    return Promise.resolve({ status: this.skipped ? "failed" : status } as const);
  }
}
