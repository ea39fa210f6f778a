package reprise.gun;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reprise.internal.Require;
import reprise.internal.store.DataDirectory;
import reprise.internal.store.Envelope;

/**
 * Keeps what a gun has learned in a robot's data directory, in one file for each enemy. It makes a
 * safe file name of any enemy's name, shares the quota among a whole field of enemies, and replaces
 * a file only when the new one is ready and fits.
 *
 * <p>Keep it in a static field beside the gun. Call {@link #load} for every scan, and {@link #save}
 * when the battle is over. Not thread safe.
 */
public final class GunFiles {
  /** About as many robots as RoboRumble has. */
  private static final int FIELD = 1200;

  /** Hits rise only slowly with more. */
  private static final int MOST_BYTES = 500;

  /** A file's own marks and the gun's weights leave little of less. */
  private static final int LEAST_BYTES = 50;

  /** A robot with a data directory. An {@code AdvancedRobot} has the first two methods already. */
  public interface Owner {
    /** Returns the directory, which need not exist yet. */
    File getDataDirectory();

    /** Returns by how many bytes the files may still grow together. */
    long getDataQuotaAvailable();

    /** Empties or creates a file: on Robocode, return a {@code RobocodeFileOutputStream}. */
    OutputStream openDataFile(File file) throws IOException;
  }

  private final @Nullable PatternGun patternGun;
  private final @Nullable MeleeGun meleeGun;
  private int field = FIELD;
  private int mostBytes = MOST_BYTES;

  // The enemies that were named, each with the reason why it must not be saved, or null.
  private final Map<String, @Nullable IOException> ofDuels = new LinkedHashMap<>();
  private final Map<String, @Nullable IOException> ofMelees = new LinkedHashMap<>();

  /** Keeps a gun for one enemy. */
  public GunFiles(PatternGun gun) {
    patternGun = Objects.requireNonNull(gun, "gun");
    meleeGun = null;
  }

  /** Keeps a gun for many enemies. An enemy's duels and its melees have a file each. */
  public GunFiles(MeleeGun gun) {
    patternGun = null;
    meleeGun = Objects.requireNonNull(gun, "gun");
  }

  /**
   * Sets how the quota is shared. A file takes more than an equal share only while that leaves one
   * for each enemy still to come, and it may always stay as large as it is.
   *
   * @param enemies how many files to keep room for: 1,200 by default
   * @param mostBytes how large a file may grow, from 50 up: 500 by default
   * @return this
   */
  public GunFiles share(int enemies, int mostBytes) {
    Require.between("enemies", enemies, 1, Integer.MAX_VALUE);
    this.mostBytes = Require.between("mostBytes", mostBytes, LEAST_BYTES, Integer.MAX_VALUE);
    field = enemies;
    return this;
  }

  /**
   * Loads an enemy's file the first time that it is named, and notes that it is to be saved. Later
   * calls cost a look-up. Give a {@link MeleeGun} the scan first: a teammate, and a robot that it
   * has had no scan of, are passed over. A {@link PatternGun} loads only its first enemy.
   *
   * @return the bytes loaded, or 0 if there is no file or this is a later call
   * @throws IOException once, if the file cannot be loaded. The gun stays as it was. {@link #save}
   *     replaces a damaged file, and keeps one that a newer release wrote or that could not be read
   */
  public int load(Owner robot, String enemy) throws IOException {
    Objects.requireNonNull(robot, "robot");
    Objects.requireNonNull(enemy, "enemy");
    boolean melee = meleeGun != null && meleeGun.isMelee();
    Map<String, @Nullable IOException> named = melee ? ofMelees : ofDuels;
    if (named.containsKey(enemy) || (meleeGun != null && !meleeGun.knows(enemy))) {
      return 0;
    }
    named.put(enemy, null);
    if (patternGun != null && named.size() > 1) {
      return 0;
    }
    byte[] saved;
    try {
      saved = read(new DataDirectory(robot.getDataDirectory()).fileOf(enemy, melee));
    } catch (IOException unread) {
      named.put(enemy, unread);
      throw unread;
    }
    if (saved.length > 0) {
      try {
        load(enemy, new ByteArrayInputStream(saved));
      } catch (Envelope.SoundButForeign foreign) {
        named.put(enemy, foreign);
        throw foreign;
      }
    }
    return saved.length;
  }

  /**
   * Saves each enemy that {@link #load} was given. It may take many turns' time, so call it when
   * the battle is over.
   *
   * @throws IOException if an enemy was not saved, as when the quota is full. Its old file stays,
   *     and the other enemies are saved all the same
   */
  public void save(Owner robot) throws IOException {
    Objects.requireNonNull(robot, "robot");
    if (patternGun != null && ofDuels.size() > 1) {
      throw new IOException("a PatternGun serves one enemy, and this one saw " + ofDuels.keySet());
    }
    DataDirectory directory = new DataDirectory(robot.getDataDirectory());
    IOException first = null;
    for (boolean melee : new boolean[] {false, true}) {
      for (Map.Entry<String, @Nullable IOException> enemy :
          (melee ? ofMelees : ofDuels).entrySet()) {
        IOException failure = enemy.getValue();
        try {
          if (failure == null) {
            save(robot, directory, enemy.getKey(), melee);
          }
        } catch (IOException e) {
          failure = e;
        }
        if (first == null && failure != null) {
          first = new IOException(enemy.getKey() + ": " + failure.getMessage(), failure);
        }
      }
    }
    if (first != null) {
      throw first;
    }
  }

  private void load(String enemy, InputStream in) throws IOException {
    if (meleeGun != null) {
      meleeGun.load(enemy, in);
    } else {
      Objects.requireNonNull(patternGun).load(in);
    }
  }

  private void save(Owner robot, DataDirectory directory, String enemy, boolean melee)
      throws IOException {
    File file = directory.fileOf(enemy, melee);
    byte[] old = read(file);
    long available = robot.getDataQuotaAvailable();
    // Robocode gives a file's bytes back to the quota as it empties the file.
    long room = Math.min(available, Integer.MAX_VALUE) + old.length;
    if (available < 0 || room < LEAST_BYTES) {
      throw new IOException("the data quota is full");
    }
    long fair = Math.min(mostBytes, directory.fairBytes(file, available, field));
    int limit = (int) Math.min(room, Math.max(LEAST_BYTES, Math.max(old.length, fair)));
    ByteArrayOutputStream fresh = new ByteArrayOutputStream();
    if (meleeGun != null) {
      meleeGun.save(enemy, melee, fresh, limit);
    } else {
      Objects.requireNonNull(patternGun).save(fresh, limit);
    }
    try {
      write(robot, file, fresh.toByteArray());
    } catch (IOException failure) {
      if (old.length > 0) {
        write(robot, file, old);
      }
      throw failure;
    }
    directory.onWritten(file);
  }

  private static byte[] read(File file) throws IOException {
    byte[] bytes = new byte[(int) Math.min(file.length(), Envelope.MAX_FILE_BYTES)];
    if (bytes.length > 0) {
      try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
        in.readFully(bytes);
      }
    }
    return bytes;
  }

  private static void write(Owner robot, File file, byte[] bytes) throws IOException {
    try (OutputStream out = robot.openDataFile(file)) {
      out.write(bytes);
    }
  }
}
