package reprise.bench.evaluate;

import java.util.function.Supplier;
import reprise.gun.Gun;

/** A gun's name in the table, and the source of a fresh one for each recording. */
public record NamedGun(String name, Supplier<Gun> source) {}
