package reprise.internal.aim;

/** The weights that each metric starts from. */
final class Priors {
  static final float[] PATTERN = {
    0.4f, 0.4f, 0.2f, 0.3f, 0.4f, 0.1f, 0.3f, 0.2f, 0.2f, 0.4f, 0.5f, 0.2f, 0.2f, 0.2f, 0.3f, 0.4f,
    0.2f, 0.1f, 0.3f, 0.2f, 0.2f, 0.1f, 0.2f, 0.1f, 0.2f, 0.8f, 2.5f, 1.5f, 0.2f, 0.2f, 0.1f, 0.3f
  };
  static final float[] RECENT = {
    1.5f, 0.9f, 1.2f, 0.3f, 0.9f, 0.2f, 0.7f, 0.3f, 0.3f, 0.7f, 0.5f, 0.2f, 0.1f, 0.3f, 0.9f, 0.5f,
    0.1f, 0.2f, 0.6f, 0.2f, 0.2f, 0.3f, 0.2f, 0.1f, 0.3f, 2.3f, 2.6f, 0.2f, 0.2f, 0.2f, 1.5f, 1.5f
  };
  static final float[] CONTEXT = {
    0.8f, 4.1f, 4.6f, 3.3f, 2.1f, 0.4f, 1.2f, 0.3f, 0.4f, 0.9f, 0.3f, 0.2f, 0.3f, 0.6f, 4.2f, 1.1f,
    0.5f, 0.3f, 0.9f, 0.7f, 0.2f, 0.2f, 1.0f, 0.5f, 0.2f, 3.6f, 5.2f, 0.3f, 0.3f, 0.5f, 1.5f, 1.5f
  };

  private Priors() {}
}
