/** What the robot knows of a round. It is all that the gun, the movement and the radar share. */
package reprise.robot.world;
