package reprise.bench.project.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import reprise.bench.BadInputException;

/**
 * What a class refers to. It is read from the constant pool, because Robocode loads every class
 * that is named there, even one whose constants the compiler has inlined.
 *
 * @param java the release of Java that it needs
 * @param classes those that Robocode will load, such as {@code my/Gun}
 * @param mentioned those in its signatures and annotations
 * @param members the fields and methods that it uses, such as {@code java.lang.System.exit}
 * @param texts all the names and strings in it, that of its source file among them
 * @param strings its string constants
 */
record ClassFile(
    int java,
    Set<String> classes,
    Set<String> mentioned,
    Set<String> members,
    Set<String> texts,
    Set<String> strings) {
  // From the JVM specification, 4.1 and 4.4.
  private static final int MAJOR_VERSION_OFFSET = 6;
  private static final int MAJOR_VERSION_BEYOND_RELEASE = 44;
  private static final int UTF8 = 1;
  private static final int CLASS = 7;
  private static final int STRING = 8;
  private static final int FIELD = 9;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;

  private static final Pattern TYPE = Pattern.compile("L([^;<:()]++)[;<]");

  static ClassFile read(String path, byte[] bytes) {
    try {
      ClassReader reader = new ClassReader(bytes);
      ClassFile file =
          new ClassFile(
              reader.readUnsignedShort(MAJOR_VERSION_OFFSET) - MAJOR_VERSION_BEYOND_RELEASE,
              new TreeSet<>(),
              new TreeSet<>(),
              new TreeSet<>(),
              new TreeSet<>(),
              new TreeSet<>());
      char[] buffer = new char[reader.getMaxStringLength()];
      for (int i = 1; i < reader.getItemCount(); i++) {
        // A long or a double leaves the next place empty.
        if (reader.getItem(i) > 0) {
          file.add(reader, reader.getItem(i), bytes, buffer);
        }
      }
      if (!path.equals(reader.getClassName() + ".class")) {
        throw new BadInputException(
            "%s holds the class %s: give the folder where its package starts"
                .formatted(path, reader.getClassName().replace('/', '.')));
      }
      return file;
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new BadInputException(path + " is damaged, or is bytecode of an unknown Java", e);
    }
  }

  private void add(ClassReader reader, int at, byte[] bytes, char[] buffer) {
    switch (reader.readByte(at - 1)) {
      case UTF8 -> {
        String text = new String(bytes, at + 2, reader.readUnsignedShort(at), UTF_8);
        texts.add(text);
        TYPE.matcher(text).results().forEach(type -> mentioned.add(type.group(1)));
      }
      case CLASS -> {
        String name = reader.readUTF8(at, buffer);
        if (!name.startsWith("[")) {
          classes.add(name);
        }
      }
      case STRING -> strings.add(reader.readUTF8(at, buffer));
      case FIELD, METHOD, INTERFACE_METHOD -> {
        String name = reader.readUTF8(reader.getItem(reader.readUnsignedShort(at + 2)), buffer);
        members.add(reader.readClass(at, buffer).replace('/', '.') + "." + name);
      }
      default -> {}
    }
  }
}
