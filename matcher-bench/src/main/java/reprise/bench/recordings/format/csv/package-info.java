/**
 * A CSV recording comes in, ours or Robocode's, as a program or a spreadsheet saved it. Rows go
 * out.
 */
package reprise.bench.recordings.format.csv;
