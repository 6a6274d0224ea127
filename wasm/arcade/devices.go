package main

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/small-brains/small-brains/internal/arcade"
	"github.com/small-brains/small-brains/internal/arcade/match"
)

// A control is the keys and the gamepad buttons that do one thing.
type control struct {
	keys    []ebiten.Key
	buttons []ebiten.StandardGamepadButton
}

func bind(button ebiten.StandardGamepadButton, keys ...ebiten.Key) control {
	return control{keys, []ebiten.StandardGamepadButton{button}}
}

var (
	gameControls = map[match.Buttons]control{
		match.Up:    bind(ebiten.StandardGamepadButtonLeftTop, ebiten.KeyArrowUp, ebiten.KeyW),
		match.Right: bind(ebiten.StandardGamepadButtonLeftRight, ebiten.KeyArrowRight, ebiten.KeyD),
		match.Down:  bind(ebiten.StandardGamepadButtonLeftBottom, ebiten.KeyArrowDown, ebiten.KeyS),
		match.Left:  bind(ebiten.StandardGamepadButtonLeftLeft, ebiten.KeyArrowLeft, ebiten.KeyA),
		match.Fire: {
			[]ebiten.Key{ebiten.KeySpace},
			[]ebiten.StandardGamepadButton{
				ebiten.StandardGamepadButtonRightBottom,
				ebiten.StandardGamepadButtonFrontBottomRight,
			},
		},
	}
	confirm    = bind(ebiten.StandardGamepadButtonRightBottom, ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace)
	back       = bind(ebiten.StandardGamepadButtonCenterRight, ebiten.KeyEscape, ebiten.KeyP)
	sound      = bind(ebiten.StandardGamepadButtonCenterLeft, ebiten.KeyM)
	fullScreen = control{keys: []ebiten.Key{ebiten.KeyF}}
)

func (c control) held(gamepads []ebiten.GamepadID) bool {
	return c.any(gamepads, ebiten.IsKeyPressed, ebiten.IsStandardGamepadButtonPressed)
}

func (c control) pressed(gamepads []ebiten.GamepadID) bool {
	return c.any(gamepads, inpututil.IsKeyJustPressed, inpututil.IsStandardGamepadButtonJustPressed)
}

func (c control) any(
	gamepads []ebiten.GamepadID,
	key func(ebiten.Key) bool,
	button func(ebiten.GamepadID, ebiten.StandardGamepadButton) bool,
) bool {
	for _, gamepad := range gamepads {
		if slices.ContainsFunc(c.buttons, func(b ebiten.StandardGamepadButton) bool { return button(gamepad, b) }) {
			return true
		}
	}
	return slices.ContainsFunc(c.keys, key)
}

// devices reads the keyboard, gamepads, mouse and touch screen.
type devices struct {
	leaning match.Buttons // the sticks, in the previous frame
}

func (d *devices) read() arcade.Input {
	gamepads := ebiten.AppendGamepadIDs(nil)
	leaning := readSticks(gamepads)
	input := arcade.Input{
		Held:    leaning,
		Pressed: leaning &^ d.leaning,
		Confirm: confirm.pressed(
			gamepads,
		),
		Back:       back.pressed(gamepads),
		Sound:      sound.pressed(gamepads),
		FullScreen: fullScreen.pressed(gamepads),
		Pointers:   readPointers(),
		Unfocused:  !ebiten.IsFocused(),
	}
	d.leaning = leaning
	for button, control := range gameControls {
		if control.held(gamepads) {
			input.Held |= button
		}
		if control.pressed(gamepads) {
			input.Pressed |= button
		}
	}
	return input
}

func readSticks(gamepads []ebiten.GamepadID) (leaning match.Buttons) {
	const deadZone = 0.5
	for _, gamepad := range gamepads {
		x := ebiten.StandardGamepadAxisValue(gamepad, ebiten.StandardGamepadAxisLeftStickHorizontal)
		y := ebiten.StandardGamepadAxisValue(gamepad, ebiten.StandardGamepadAxisLeftStickVertical)
		for button, lean := range map[match.Buttons]float64{match.Up: -y, match.Right: x, match.Down: y,
			match.Left: -x} {
			if lean > deadZone {
				leaning |= button
			}
		}
	}
	return leaning
}

func readPointers() (pointers []arcade.Pointer) {
	if began := inpututil.IsMouseButtonJustPressed(
		ebiten.MouseButtonLeft,
	); began ||
		ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		pointers = append(pointers, arcade.Pointer{At: image.Pt(ebiten.CursorPosition()), Began: began})
	}
	began := inpututil.AppendJustPressedTouchIDs(nil)
	for _, id := range ebiten.AppendTouchIDs(nil) {
		pointers = append(
			pointers,
			arcade.Pointer{At: image.Pt(ebiten.TouchPosition(id)), Began: slices.Contains(began, id), Touch: true},
		)
	}
	return pointers
}
