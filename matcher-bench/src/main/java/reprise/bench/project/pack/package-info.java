/**
 * What an author hands in. A project's sources or classes come in, and a jar for RoboRumble or a
 * folder of sources goes out, checked. {@link reprise.bench.project.pack.Packaging} has the order.
 */
package reprise.bench.project.pack;
