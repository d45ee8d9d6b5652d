"""All that keeps digits or saves time, so that the methods can read as on the blackboard."""
