# What every harness must reply (src/causes/search/trials.h), natively and in the page.
#
# A case has, for each language, some ways to write it. Each way is tried on the case's `input`
# with its `fuel`, first unwatched and then watched. It must give the `steps` and the `output`, and
# when watched the weights of the `probes`. All of a language's trials go in one request.

# What a case leaves out.
usual: { input: "20 22\n", fuel: 9000, steps: 1, output: "", probes: [1] }

# A script's way takes the place of WAY, and the whole is the variant. A compiled language's ways
# take the place of CASES, and the variant chooses one at probe 1.
programs:
  c: |
    #include <stdio.h>
    #include <stdlib.h>
    #include <unistd.h>
    int gabarito_probe(int);
    int a, b, runs;
    int main(void) { switch (gabarito_probe(1)) { CASES } }
  cpp: |
    #include <cstdio>
    #include <cstdlib>
    #include <iostream>
    extern "C" int gabarito_probe(int);
    int a, b, runs;
    int main() { switch (gabarito_probe(1)) { CASES } }
  java: |
    import java.io.*;
    import java.util.*;
    public class Main {
      static int runs;
      static void gabarito_probe(int probe) { gabarito_trials.Trials.probe(probe); }
      static void exit(int status) { gabarito_trials.Trials.exit(status); }
      public static void main(String[] words) throws Exception {
        switch (gabarito_trials.Trials.probe(1)) { CASES }
      }
    }
  python: |
    import atexit, io, os, sys, threading
    gabarito_probe(1)
    WAY
  javascript: |
    const fs = require("fs"), readline = require("node:readline");
    const sum = (text) => String(text).split(" ").reduce((total, word) => total + parseInt(word), 0);
    gabarito_probe(1);
    WAY

cases:
  a right answer, by the usual ways of reading and printing:
    output: "42\n"
    c:
      - scanf("%d %d", &a, &b); printf("%d\n", a + b); fputs("debug", stderr);
      - char s[9] = ""; read(0, s, 8); sprintf(s, "%d\n", atoi(s) + atoi(s + 3)); write(1, s, 3);
    cpp:
      - std::cin >> a >> b; std::cout << a + b << std::endl; std::cerr << "debug";
      - std::ios::sync_with_stdio(false); std::cin >> a >> b; std::cout << a + b << '\n';
    java:
      - Scanner in = new Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); System.err.print("debug");
      - |
        String[] line = new BufferedReader(new InputStreamReader(System.in)).readLine().split(" ");
        PrintWriter out = new PrintWriter(System.out);
        out.println(Integer.parseInt(line[0]) + Integer.parseInt(line[1]));
        out.close();
      - |
        new Thread(null, () -> {
          Scanner in = new Scanner(System.in);
          System.out.println(in.nextInt() + in.nextInt());
        }, "deep", 1 << 26).start();
    python:
      - print(sum(map(int, input().split()))); print("debug", file=sys.stderr)
      - sys.stdout.write("%d\n" % sum(map(int, sys.stdin.buffer.read().split())))
      - print(sum(map(int, open(0).read().split())), file=open("/dev/stdout", "w"), flush=True)
      - os.write(1, b"%d\n" % sum(map(int, os.read(0, os.fstat(0).st_size).split()))); os.write(2, b"debug")
      - "threading.Thread(target=lambda: print(sum(map(int, sys.stdin.readline().split())))).start()"
      - |
        sys.stdout = held = io.StringIO()
        atexit.register(lambda: sys.__stdout__.write(held.getvalue()))
        print(sum(map(int, input().split())))
    javascript:
      - console.log(sum(fs.readFileSync("/dev/stdin", "utf8"))); console.error("debug");
      - console.log("%d", sum(fs.readFileSync(0)));
      - const b = Buffer.alloc(99); fs.writeSync(1, sum(b.subarray(0, fs.readSync(0, b, 0, 99))) + "\n");
      - fs.writeSync(process.stdout.fd, Buffer.from(`<${sum(fs.readFileSync(0))}\n>`), 1, 3);
      - console.log(sum((await import("node:fs")).readFileSync(0)));
      - fs.readFile(0, "utf8", (error, text) => console.log(sum(text)));
      - var a, b; scanf("%d %d", "a", "b"); printf("%d\n", a + b);
      - var line; fgets("line"); console.log(sum(line));
      - let s = ""; process.stdin.on("data", (d) => (s += d)).on("end", () => process.stdout.write(sum(s) + "\n"));
      - |
        let s = "";
        process.stdin.setEncoding("utf8").on("readable", () => {
          const chunk = process.stdin.read();
          if (chunk === null) console.log(sum(s));
          else s += chunk;
        });
      - |
        readline.createInterface({ input: process.stdin }).on("line", (line) => console.log(sum(line)));
      - readline.createInterface(process.stdin).question("", (line) => console.log(sum(line)));
      - |
        for await (const line of readline.createInterface({ input: process.stdin })) console.log(sum(line));
      - let s = ""; process.stdin.on("data", (d) => (s += d)); setTimeout(() => console.log(sum(s)), 500);
      - const { Buffer } = require("buffer"); process.on("exit", () => console.log(sum(fs.readFileSync(0))));

  a wrong answer, which comes back as it is but for the byte that ends a field:
    output: " não? \r\n"
    c: &wrong ['printf(" não\036 \r\n");']
    cpp: *wrong
    java: ['System.out.print(" não\036 \r\n");']
    python: ['print(" não\x1e \r")']
    javascript: ['console.log(" não\x1e \r");']

  the steps are counted, up to all of the fuel:
    fuel: 4
    steps: 4
    probes: [1, 7]
    c: &steps ["gabarito_probe(7); gabarito_probe(0); gabarito_probe(7);"]
    cpp: *steps
    java: *steps
    python: *steps
    javascript: *steps

  one step too many:
    fuel: 3
    steps: -2
    probes: [1, 7]
    c: *steps
    cpp: *steps
    java: *steps
    python: *steps
    javascript: *steps

  an endless loop, even one whose stop is caught:
    steps: -2
    probes: [1, 2]
    c: &endless ["for (;;) gabarito_probe(2);"]
    cpp: *endless
    java: ["try { for (;;) gabarito_probe(2); } catch (Throwable stop) {}"]
    python: ["try:\n  while True: gabarito_probe(2)\nexcept: pass"]
    javascript:
      - try { for (;;) gabarito_probe(2); } catch {}
      - (async () => { for (;;) await gabarito_probe(2); })();

  a crash, or an exit with another status than 0:
    steps: -1
    c: &crash
      - puts("42"); fflush(stdout); abort();
      - "*(volatile int*)-8 = 1;"
      - exit(3);
    cpp: *crash
    java:
      - System.out.println(42); System.out.println(words[1]);
      - exit(3);
    python: ["print(42); [][0]", "sys.exit(3)", "input(); input()", 'open("input.txt")']
    javascript:
      - console.log(42); null.a;
      - process.exit(3);
      - process.exitCode = 3;
      - setTimeout(() => null.a);
      - (async () => { await 0; null.a; })();
      - fs.readFileSync("input.txt");

  an exit in mid-run:
    output: "1"
    c: &exit ['printf("1"); exit(0); printf("2");']
    cpp: *exit
    java: ["try { System.out.print(1); exit(0); } finally { System.out.print(2); }"]
    python:
      - print(end="1"); exit(); print(2)
      - print(end="1", flush=True); os._exit(0); print(2)
    javascript:
      - setTimeout(() => console.log(2)); process.stdout.write("1"); process.exit(); console.log(2);
      - try { process.stdout.write("1"); process.exit(0); } catch { console.log(2); }
      - (async () => { await 0; process.stdout.write("1"); process.exit(); })();

  one byte too much of output:
    steps: -1
    c: &long ['printf("%4095sã", "");']
    cpp: *long
    java: ['System.out.printf("%4095sã", "");']
    python: ['print(end=" " * 4095 + "ã")']
    javascript: ['process.stdout.write(" ".repeat(4095) + "ã");']

  output without end:
    steps: -1
    probes: [1, 2]
    c: &flood ['for (;;) { gabarito_probe(2); puts("again"); }']
    cpp: *flood
    java: ['while (runs == 0) { gabarito_probe(2); System.out.println("again"); }']
    python: ['while True: gabarito_probe(2); print("again")']
    javascript: ['for (;;) { gabarito_probe(2); console.log("again"); }']

  nothing is left from the trial before:
    input: "a\nb\n"
    output: "1a"
    c: ['printf("%d%c", ++runs, getchar());']
    cpp: ["std::cout << ++runs << char(std::cin.get());"]
    java: ['System.out.print(++runs + new Scanner(System.in).next());']
    python: ['runs = globals().get("runs", 0) + 1; print(runs, input(), sep="", end=""); sys.stdout.close()']
    javascript:
      - |
        runs = (globalThis.runs ?? 0) + 1;
        readline.createInterface(process.stdin).once("line", (line) => process.stdout.write(runs + line));
