/**
 * Reads the Java serialization in a {@code .br} record without loading the engine's classes. The
 * classes here stand in for those, with the same simple names and only the fields that we use, so
 * the records of Robocode 1.9.3 to 1.11 all fit.
 */
package reprise.bench.trace.serial;
