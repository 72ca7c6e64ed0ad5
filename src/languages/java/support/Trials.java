// Runs in place of a Java program, to make trials of its variants (causes/search/trials.h). Each trial
// loads the program's classes anew, so that their static fields start afresh. It keeps to Java 8.
package gabarito_trials;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.Scanner;

public final class Trials {
  private static final int MOST_PROBES = 1 << 15;
  private static final int MOST_OUTPUT = 4096;
  private static final String END = "\u001e";
  private static final Error STOPPED = new Error();

  public static final int[] choices = new int[MOST_PROBES];
  private static long[] weights;
  private static long fuel;
  private static long since;
  private static long deadline;
  private static int last;
  private static PrintStream out;
  private static volatile Integer exitStatus;

  public static int probe(int probe) {
    if (since > deadline) fuel = 0;
    if (--fuel < 0) throw STOPPED;
    weigh(probe);
    return choices[probe];
  }

  public static Object ignore(Object value) {
    return null;
  }

  // The program may catch what is thrown, but can print no more.
  public static void exit(int status) {
    if (exitStatus == null) exitStatus = status;
    out.close();
    throw STOPPED;
  }

  private static void weigh(int next) {
    if (weights == null) return;
    final long now = System.nanoTime();
    weights[last] += 1 + now - since;
    last = next;
    since = now;
  }

  private static final class FreshLoader extends ClassLoader {
    FreshLoader() {
      super(ClassLoader.getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (name.equals(Trials.class.getName())) return Trials.class;
      try {
        final byte[] bytes = Files.readAllBytes(Paths.get(name.replace('.', '/') + ".class"));
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException missing) {
        throw new ClassNotFoundException(name);
      }
    }
  }

  private static Method mainOf(Class<?> program) throws NoSuchMethodException {
    try {
      return program.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException missing) {
      return program.getDeclaredMethod("main");
    }
  }

  private static Object instanceOf(Class<?> program) throws ReflectiveOperationException {
    final Constructor<?> constructor = program.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  // Java 25's IO.readln would go on reading the input of the trial before.
  private static void forgetReader() throws IllegalAccessException {
    try {
      for (Field field : Class.forName("java.lang.IO").getDeclaredFields()) {
        field.setAccessible(true);
        if (field.getType() == BufferedReader.class) field.set(null, null);
      }
    } catch (ClassNotFoundException olderJava) {
      return;
    }
  }

  // Many a program does its work in a thread, to have a deeper stack.
  private static void awaitThreads() throws InterruptedException {
    final Thread[] threads = new Thread[Thread.activeCount()];
    for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
      if (thread == Thread.currentThread() || thread.isDaemon()) continue;
      while (thread.isAlive() && exitStatus == null) thread.join(1);
    }
  }

  private static boolean succeeds(String mainClass) throws Exception {
    final Class<?> program = new FreshLoader().loadClass(mainClass);
    final Method main = mainOf(program);
    main.setAccessible(true);
    final Object[] words = Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount());
    try {
      main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instanceOf(program), words);
      awaitThreads();
    } catch (InvocationTargetException | Error thrown) {
      if (exitStatus == null) return false;
    }
    return exitStatus == null || exitStatus == 0;
  }

  private static String makeTrial(String mainClass, String[] trial) throws Exception {
    final String[] variant = trial[0].split(" ");
    Arrays.fill(choices, 0);
    for (int i = 0; i + 1 < variant.length; i += 2) {
      choices[Integer.parseInt(variant[i])] = Integer.parseInt(variant[i + 1]);
    }
    final long given = fuel = Long.parseLong(trial[2]);
    final long watchMs = Long.parseLong(trial[3]);
    weights = watchMs > 0 ? new long[MOST_PROBES] : null;
    last = 0;
    exitStatus = null;
    since = System.nanoTime();
    deadline = since + watchMs * 1_000_000;
    final ByteArrayOutputStream output = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(trial[1].getBytes()));
    System.setOut(out = new PrintStream(output));
    System.setErr(new PrintStream(new ByteArrayOutputStream()));
    forgetReader();

    final boolean succeeded = succeeds(mainClass);
    weigh(0);
    final long steps =
        output.size() > MOST_OUTPUT ? -1 : fuel < 0 ? -2 : succeeded ? given - fuel : -1;
    final StringBuilder reply = new StringBuilder().append(steps).append(END);
    reply.append(steps < 0 ? "" : output.toString().replace(END, "?")).append(END);
    for (int probe = 1; weights != null && probe < MOST_PROBES; probe++) {
      if (weights[probe] > 0) reply.append(probe).append(' ').append(weights[probe]).append(' ');
    }
    return reply.append(END).toString();
  }

  public static void main(String[] words) throws Exception {
    final long end = System.nanoTime() + 1_000_000_000;
    final String[] fields = new Scanner(System.in).useDelimiter("\\A").next().split(END, -1);
    final PrintStream replies = System.out;
    for (int at = 0; at + 4 < fields.length && (at == 0 || System.nanoTime() < end); at += 4) {
      replies.print(makeTrial(words[0].replace('/', '.'), Arrays.copyOfRange(fields, at, at + 4)));
      replies.flush();
    }
  }
}
