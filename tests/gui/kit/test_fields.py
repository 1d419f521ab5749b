from PySide6.QtCore import Qt

from fernstern.language import set_language
from fernstern.views.kit.widgets.fields import DaysField


def test_the_unit_of_days_agrees_with_their_number(qtbot):
    set_language("de")
    qtbot.addWidget(field := DaysField("Tage", 0, 9))
    texts = [field.text()]
    for _ in range(2):
        qtbot.keyClick(field, Qt.Key.Key_Up)
        texts.append(field.text())
    field.show_value(1)
    assert [*texts, field.text()] == ["0 Tage", "1 Tag", "2 Tage", "1 Tag"]
    field.selectAll()
    qtbot.keyClicks(field, "7\r")
    assert (field.value(), field.text()) == (7, "7 Tage")
