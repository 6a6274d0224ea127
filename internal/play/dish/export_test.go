package dish

// Leader is the loop that a yoked one follows.
func (l *Loop) Leader() *Loop { return l.leader }
