/**
 * Robots' files as people keep them: jars, folders of classes, and saved data. What they declare
 * goes out, by the rules of Robocode's repository, and so do copies for the engine to work on.
 */
package reprise.bench.arena.robots;
