/**
 * A recording comes in. A web page that plays it, and shows why each shot hit or missed, goes out.
 * A <em>frame</em> is a recorded tick's place in its round, from 0. Every position and distance
 * that the page states is worked out here; its script, in this package's resources, only shows it.
 */
package reprise.bench.recordings.inspect;
