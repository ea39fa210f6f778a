package reprise.internal.store;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The files of a robot's data directory: which is whose, and how large each may be.
 *
 * <p>An enemy's file has the enemy's name, without the star of a version in development and the
 * number of a copy. Where some file system could not hold that name, or would take it for another,
 * the file has what is safe of it and a hash of all. These names are part of the format.
 */
public final class DataDirectory {
  private static final Pattern COPY = Pattern.compile(" \\(\\d+\\)\\z");
  private static final Pattern PLAIN = Pattern.compile("(?!.*\\.\\.)\\w[\\w. -]{0,99}(?<!\\.)");
  private static final Pattern HASHED = Pattern.compile("(?i)\\w*~\\p{XDigit}+\\.\\w+");

  /** Windows takes these for devices, whatever follows the dot. */
  private static final Pattern DEVICE =
      Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d) *(\\..*)?");

  private static final int READABLE_CHARS = 40;

  // The 64-bit Fowler-Noll-Vo hash, FNV-1a.
  private static final long HASH_START = 0xcbf29ce484222325L;
  private static final long HASH_PRIME = 0x100000001b3L;

  /** Robocode's quota is 200,000. The rest lets the first few files have more than a share. */
  private static final int SHARED_BYTES = 192_000;

  private final File directory;
  private final List<String> names = new ArrayList<>();

  /** Lists a directory, which need not exist. */
  public DataDirectory(@Nullable File directory) throws IOException {
    if (directory == null) {
      throw new IOException("the robot has no data directory: it must be in a package");
    }
    this.directory = directory;
    String[] found = directory.list();
    if (found != null) {
      names.addAll(Arrays.asList(found));
    } else if (directory.exists()) {
      throw new IOException("cannot list " + directory);
    }
  }

  /** Returns the file that an enemy has, or would get. */
  public File fileOf(String enemy, boolean ofMelees) {
    String ending = ofMelees ? ".melee" : ".gun";
    String copy = enemy.replace("*", "");
    String robot = COPY.matcher(copy).replaceFirst("");
    // A robot may have named a file itself, by getDataFile(enemy + ".gun").
    for (String name : new String[] {copy + ending, robot + ending}) {
      if (names.contains(name) && !HASHED.matcher(name).matches()) {
        return new File(directory, name);
      }
    }
    String hashed = hashed(robot) + ending;
    boolean plain =
        PLAIN.matcher(robot).matches()
            && !DEVICE.matcher(robot).matches()
            && !names.contains(hashed)
            && !hasInAnyCase(robot + ending);
    return new File(directory, plain ? robot + ending : hashed);
  }

  /**
   * Returns how large a file may be: an equal share of the quota, or more if that leaves a share
   * for each file still to come.
   *
   * @param available what is left of the quota
   * @param files how many there will be in the end
   */
  public long fairBytes(File file, long available, int files) {
    long room = Math.min(available, Integer.MAX_VALUE) + file.length();
    long toCome = Math.max(0, files - names.size() - (names.contains(file.getName()) ? 0 : 1));
    long share = Math.min(SHARED_BYTES / files, room / (toCome + 1));
    return room - share * toCome;
  }

  /** Notes that a file exists now. */
  public void onWritten(File file) {
    if (!names.contains(file.getName())) {
      names.add(file.getName());
    }
  }

  private boolean hasInAnyCase(String name) {
    for (String other : names) {
      if (other.equalsIgnoreCase(name)) {
        return true;
      }
    }
    return false;
  }

  private static String hashed(String robot) {
    long hash = HASH_START;
    for (int i = 0; i < robot.length(); i++) {
      hash = (hash ^ robot.charAt(i)) * HASH_PRIME;
    }
    String start = robot.substring(0, Math.min(READABLE_CHARS, robot.length()));
    return start.replaceAll("\\W", "_") + "~" + Long.toHexString(hash);
  }
}
