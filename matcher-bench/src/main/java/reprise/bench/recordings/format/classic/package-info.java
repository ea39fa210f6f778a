/**
 * Classic Robocode's binary and XML battle records come in. Turns go out. A binary record is read
 * into stand-ins for the engine's classes, with the same simple names and only the fields that we
 * use, so the records of Robocode 1.9.3 to 1.11 all fit.
 */
package reprise.bench.recordings.format.classic;
