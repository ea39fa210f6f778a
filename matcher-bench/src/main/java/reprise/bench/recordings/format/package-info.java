/**
 * What all formats share: turns of a battle come in, and checked rows of one target go out. Each
 * format is a package below, with a {@link RowReader} or a {@link TurnReader}, and is listed in
 * {@code load.Format}.
 */
package reprise.bench.recordings.format;
