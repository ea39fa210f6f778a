/** Recorded battles, and their replay to a pilot with no engine, for timing its whole turn. */
package reprise.bench.speed.turn;
