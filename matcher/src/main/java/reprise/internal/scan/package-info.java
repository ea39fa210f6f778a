/**
 * The first stage. In: scans, whenever and in whatever order they come. Out: one frame a tick, and
 * the breaks between them.
 */
package reprise.internal.scan;
