package reprise.bench.recordings.evaluate;

import java.util.function.Function;
import reprise.gun.Gun;
import reprise.gun.Platform;

/** A gun's name in the table, and the source of a fresh one for each recording's platform. */
public record NamedGun(String name, Function<Platform, Gun> source) {}
