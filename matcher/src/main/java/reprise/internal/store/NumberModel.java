package reprise.internal.store;

/**
 * Codes whole numbers, the small and the frequent ones in few bits. It is an Elias gamma code that
 * learns the odds of its length and of its leading digits.
 */
final class NumberModel {
  /** A number is below 2 to this power. */
  private static final int MAX_DIGITS = 20;

  private static final int LEARNED_DIGITS = 3;

  private final int[] longer = new int[MAX_DIGITS];
  private final int[] leading = new int[(MAX_DIGITS + 1) << LEARNED_DIGITS];
  private final int[] negative = new int[1];

  /** Codes a number from 0 up. */
  int unsigned(Coder coder, int number) {
    int value = number + 1;
    int digits = 0;
    while (digits < MAX_DIGITS && coder.bit(longer, digits, value >> (digits + 1) != 0)) {
      digits++;
    }
    int plain = Math.max(0, digits - LEARNED_DIGITS);
    int coded = 1;
    for (int place = digits - 1; place >= plain; place--) {
      boolean one = coder.bit(leading, digits << LEARNED_DIGITS | coded, (value >> place & 1) != 0);
      coded = coded << 1 | (one ? 1 : 0);
    }
    return (coded << plain | coder.bits(plain, value)) - 1;
  }

  int signed(Coder coder, int number) {
    int size = unsigned(coder, Math.abs(number));
    return size != 0 && coder.bit(negative, 0, number < 0) ? -size : size;
  }
}
