from tutor.platform.desktop.files import DesktopFiles


def test_the_documents_folder_is_made_and_no_file_in_it_is_overwritten(tmp_path):
    offered = [DesktopFiles().offer("a.csv", bytes([number])) for number in range(3)]
    assert offered == ["a.csv", "a-2.csv", "a-3.csv"]
    assert [(tmp_path / "Documents" / name).read_bytes() for name in offered] == [b"\0", b"\1", b"\2"]
