from fernstern.storage import licences


def test_an_installed_app_reads_licences_and_version_from_its_metadata(tmp_path, monkeypatch):
    info = tmp_path / "fernstern-9.8.dist-info"
    (info / "licenses").mkdir(parents=True)
    (info / "METADATA").write_text("Name: fernstern\nVersion: 9.8\n", encoding="utf-8")
    (info / "licenses" / licences.DATA).write_text("© the makers", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(licences, "RESOURCES", tmp_path / "fernstern" / "resources")
    assert licences.licence_text(licences.DATA) == "© the makers"
    assert licences.licence_text(licences.OWN) is None
    assert (licences.version_of("fernstern"), licences.version_of("no-such-package")) == ("9.8", "")
