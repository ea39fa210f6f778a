/**
 * Save and load. In: the frames, and the weights learned from them. Out: as much of that as fits a
 * number of bytes, and the way back.
 *
 * <p>{@code Envelope}, {@code Coder}, {@code NumberModel}, {@code SavedWeights}, {@code Precision},
 * {@code Motion} and {@code MovementReader} are the format, so a change to what they write is a new
 * version. What to write is chosen elsewhere, and may change freely. {@code DataDirectory} names
 * the files, and must go on finding those that it has named.
 */
package reprise.internal.store;
