package reprise.bench.speed.memory;

import static reprise.bench.speed.peers.ContestantKind.KNN;
import static reprise.bench.speed.peers.ContestantKind.KNN_KD_TREE;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.openjdk.jol.info.GraphStats;
import reprise.bench.recordings.format.load.Recording;
import reprise.bench.speed.fork.Jvm;
import reprise.bench.speed.latency.GunTicks;
import reprise.bench.speed.peers.ContestantKind;
import reprise.bench.speed.workload.Case;
import reprise.bench.speed.workload.Feed;
import reprise.gun.PatternGun;

/** Heap memory by JOL, of each search with a full log and of the whole default gun. */
public final class Footprint {
  /** The log length at which the contestants are weighed. */
  public static final int FRAMES = 100_000;

  /** The contestants that are weighed. */
  public static final List<ContestantKind> SEARCHES =
      Arrays.stream(ContestantKind.values())
          .filter(kind -> kind.hasWindow() || kind == KNN || kind == KNN_KD_TREE)
          .toList();

  private static final String MARK = "bytes ";
  private static final String GUN = "gun";

  private final Map<String, Long> bytes = new HashMap<>();

  private Footprint() {}

  /** Weighs everything in a JVM of its own, since JOL needs to attach to it. */
  public static Footprint measure(Jvm jvm) throws IOException, InterruptedException {
    Footprint footprint = new Footprint();
    jvm.with("-Djdk.attach.allowAttachSelf=true")
        .with("-Djol.magicFieldOffset=true")
        .with("-Djol.skipHotspotSAAttach=true")
        .run(Footprint.class, List.of())
        .lines()
        .filter(line -> line.startsWith(MARK))
        .map(line -> line.split(" ", -1))
        .forEach(words -> footprint.bytes.put(words[1], Long.valueOf(words[2])));
    return footprint;
  }

  /** The log and whatever the search keeps beside it, at a window of 16. */
  public double bytesPerFrame(ContestantKind kind) {
    return (double) Objects.requireNonNull(bytes.get(kind.label())) / FRAMES;
  }

  /** The default gun with a log of {@link GunTicks#CAPACITY} frames. */
  public long gunBytes() {
    return Objects.requireNonNull(bytes.get(GUN));
  }

  /** The child JVM of {@link #measure}. */
  public static void main(String[] args) throws IOException {
    for (ContestantKind kind : SEARCHES) {
      print(kind.label(), new Feed(new Case(kind, FRAMES, 16, 1), Recording.bundled()).fill());
    }
    // The gun allocates all that it will ever hold when it is built, as GunTicks shows.
    PatternGun gun = GunTicks.defaultGun();
    print(GUN, gun);
  }

  private static void print(String name, Object root) {
    System.out.println(MARK + name + " " + GraphStats.parseInstance(root).totalSize());
  }
}
