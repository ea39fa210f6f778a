/** The compact form of the bundled recording comes in. Rows go out. */
package reprise.bench.recordings.format.packed;
