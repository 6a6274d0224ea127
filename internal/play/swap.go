package play

// Swap hands the course in play to another player of the same rules. Its circuit starts from rest, so
// what follows is no longer the course that an evaluation would play.
func (l *Live) Swap(player Player) error {
	if err := l.mind.prepare(&player); err != nil {
		return err
	}
	if l.mind.thinks {
		l.mind.install(l.lane, player.Readout.Params)
	}
	l.Decide()
	return nil
}
