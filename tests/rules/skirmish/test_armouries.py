"""The templates that the systems ship with."""

import pytest

from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS
from fernstern.rules.common.forms import check_form
from fernstern.storage.fights.armoury import armoury


@pytest.mark.parametrize("system", KIT_SYSTEMS)
def test_its_templates_are_sound_in_both_languages(system):
    for language in ("en", "de"):
        stock = armoury(system, language)
        assert len(stock.templates) >= 3
        for form in (stock.scene, *(template.sheet for template in stock.templates.values())):
            check_form(form)
