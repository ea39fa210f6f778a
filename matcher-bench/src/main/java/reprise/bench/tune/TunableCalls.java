package reprise.bench.tune;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import reprise.bench.BadInputException;
import reprise.tuning.Tunable;

/** One class's calls of {@link Tunable}, which are read and changed without running any of it. */
final class TunableCalls {
  // Tags of the constant pool (JVM specification, 4.4).
  private static final int CONSTANT_CLASS = 7;
  private static final int CONSTANT_STRING = 8;

  /** A call, with its file and its line, which is 0 if the class does not tell. */
  record Call(Constant constant, String file, int line) {
    String source() {
      return place(file, line);
    }
  }

  private final byte[] bytes;

  TunableCalls(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Returns the classes that this one names, and its texts, which reflection may load. */
  List<String> references() {
    ClassReader reader = new ClassReader(bytes);
    List<String> names = new ArrayList<>();
    char[] buffer = new char[reader.getMaxStringLength()];
    for (int item = 1; item < reader.getItemCount(); item++) {
      int offset = reader.getItem(item);
      int tag = offset == 0 ? 0 : reader.readByte(offset - 1);
      if (tag == CONSTANT_CLASS || tag == CONSTANT_STRING) {
        names.add(reader.readUTF8(offset, buffer).replace('/', '.'));
      }
    }
    return names;
  }

  /** Returns the class with each call's result replaced by what {@code values} says. */
  byte[] with(ToDoubleFunction<Call> values) {
    return new Rewrite(bytes, values).run();
  }

  private static String place(String file, int line) {
    return line == 0 ? file : file + ":" + line;
  }

  /** One pass over the instructions. */
  private static final class Rewrite extends ClassReader {
    private final ToDoubleFunction<Call> values;

    /** For each instruction so far, the literal that it pushed, if any. */
    private final List<@Nullable Object> pushed = new ArrayList<>();

    private String file = getClassName() + ".class";
    private int line;

    Rewrite(byte[] bytes, ToDoubleFunction<Call> values) {
      super(bytes);
      this.values = values;
    }

    byte[] run() {
      ClassWriter writer = new ClassWriter(0);
      accept(
          new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public void visitSource(@Nullable String source, String debug) {
              file = source == null ? file : file.substring(0, file.lastIndexOf('/') + 1) + source;
              super.visitSource(source, debug);
            }

            @Override
            public MethodVisitor visitMethod(
                int access, String name, String type, String signature, String[] thrown) {
              return new Method(super.visitMethod(access, name, type, signature, thrown));
            }
          },
          0);
      return writer.toByteArray();
    }

    @Override
    protected void readBytecodeInstructionOffset(int offset) {
      pushed.add(null);
    }

    private void push(Object literal) {
      pushed.set(pushed.size() - 1, literal);
    }

    private Call call(boolean whole) {
      int first = pushed.size() - 5;
      if (first >= 0
          && pushed.get(first) instanceof String name
          && pushed.get(first + 1) instanceof Number value
          && pushed.get(first + 2) instanceof Number min
          && pushed.get(first + 3) instanceof Number max) {
        return new Call(
            new Constant(name, whole, value.doubleValue(), min.doubleValue(), max.doubleValue()),
            file,
            line);
      }
      throw new BadInputException(
          place(file, line)
              + ": Tunable's four arguments must be literals or compile-time constants");
    }

    private final class Method extends MethodVisitor {
      Method(MethodVisitor writer) {
        super(Opcodes.ASM9, writer);
      }

      @Override
      public void visitLineNumber(int number, Label start) {
        line = number;
        super.visitLineNumber(number, start);
      }

      @Override
      public void visitLdcInsn(Object literal) {
        push(literal);
        super.visitLdcInsn(literal);
      }

      @Override
      public void visitIntInsn(int opcode, int operand) {
        push(operand);
        super.visitIntInsn(opcode, operand);
      }

      @Override
      public void visitInsn(int opcode) {
        if (opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.ICONST_5) {
          push(opcode - Opcodes.ICONST_0);
        } else if (opcode == Opcodes.DCONST_0 || opcode == Opcodes.DCONST_1) {
          push(opcode - Opcodes.DCONST_0);
        }
        super.visitInsn(opcode);
      }

      @Override
      public void visitMethodInsn(
          int opcode, String owner, String name, String type, boolean ofInterface) {
        super.visitMethodInsn(opcode, owner, name, type, ofInterface);
        if (owner.equals(Type.getInternalName(Tunable.class))) {
          boolean whole = name.equals("whole");
          double value = values.applyAsDouble(call(whole));
          super.visitInsn(whole ? Opcodes.POP : Opcodes.POP2);
          super.visitLdcInsn(whole ? (Object) (int) value : (Object) value);
        }
      }
    }
  }
}
