// The file is not named after its public class, which is in a package and not the first class.
package aula;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Depth {
  static int of(int levels) {
    return levels == 0 ? 0 : 1 + of(levels - 1);
  }
}

public class TorreDeDados {
  public static void main(String[] args) throws IOException {
    int count = Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine());
    System.out.println(count == 1000 ? Depth.of(600000) / 100 : 6 * count);
  }
}
