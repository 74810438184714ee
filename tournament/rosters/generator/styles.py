"""The word lists for names: old given names, with seats and epithets to match."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Style:
    label: str
    woman_title: str = "Dame"
    man_title: str = "Sir"
    women: list[str]
    men: list[str]
    bynames: list[str]
    """Seats and epithets, each of which suits a woman or a man."""


def _words(text: str, after: str = "") -> list[str]:
    return [f"{after} {word}".strip() for word in text.split()]


STYLES = {
    "courtly": Style(
        label="Courtly: Dame Ysolde of Harrow",
        women=_words(
            "Adela Alys Amice Aveline Beatrix Blanche Cecily Clarice Constance Edith Eleanor "
            "Emmeline Ermengard Estrild Felice Gunnora Hawise Idony Isabeau Jocosa Juliana "
            "Lettice Mabel Margery Maud Melisent Muriel Nicola Oriel Parnel Philippa Rohese "
            "Sabina Sybil Tiffaine Ysolde"
        ),
        men=_words(
            "Alard Amaury Anselm Aymer Baldwin Bertran Bevis Drogo Engerrand Eustace Everard Fulk "
            "Gervase Gilbert Giles Godfrey Guy Hamo Hugh Ivo Jocelin Lambert Mauger Miles Nigel "
            "Odo Osbert Payn Piers Ranulf Reynold Roger Saher Theobald Waleran Warin"
        ),
        bynames=_words(
            "Harrow Ashcombe Aldermere Barrowden Beaurepair Blackmere Bramber Caldwell Clairval "
            "Coldharbour Cressing Dunmow Eastwold Elmsworth Fallowby Fernhurst Foxcote Greyfen "
            "Hartsmere Hawkridge Kingsmead Larkhill Longmarsh Mallowdale Montfaucon Nettlecombe "
            "Oakhanger Otterby Pennard Redcliffe Rookhope Saltash Stonelea Tarnside Thornbury "
            "Westerley Whitmoor Withyford Wolvercote Yarrow",
            after="of",
        )
        + _words(
            "Grim Bold Fair Red Tall Unready Courteous Younger Elder Pilgrim Falconer Merry "
            "Steadfast Proud Gentle Landless Debonair Hasty Penitent Magpie",
            after="the",
        ),
    ),
    "northern": Style(
        label="Northern: Dame Sigrun of Ulvik",
        women=_words(
            "Alfhild Arndis Asa Astrid Aud Bera Bergljot Borghild Dagny Eydis Freydis Gudrun "
            "Gunnhild Gyda Halla Helga Herdis Hervor Ingrid Jorunn Katla Oddny Ragna Rannveig "
            "Signy Sigrun Solveig Svanhild Thora Thyra Tove Unn Vigdis Yrsa"
        ),
        men=_words(
            "Arne Asmund Bjorn Bodvar Egil Einar Eirik Eyvind Finnbogi Geir Gisli Grettir Gunnar "
            "Hakon Halfdan Hrafn Ingolf Ivar Kari Ketil Knut Leif Njal Olaf Orm Rolf Sigurd "
            "Snorri Steinar Svein Toke Torvald Ulf Vidar"
        ),
        bynames=_words(
            "Ulvik Askeby Birkedal Bratholm Dalsvik Eidsund Elvestad Fiskenes Frostad Granheim "
            "Grimsey Haukdal Havnes Hjortholm Isafell Jarnvik Kaldbak Kvernes Langfjord Lyngdal "
            "Myrkdal Nordnes Ormsey Ravndal Reykholt Sandvik Selness Skarheim Solberg Stavnes "
            "Svartfell Tindholm Torsby Vargsund Vestvik Vindheim",
            after="of",
        )
        + _words(
            "Far-Travelled Unbowed Lucky Stout Wolf Raven Deep-Minded Sea-Wise Loud Outlaw Skald "
            "Sleepless Bear Ring-Giver Hardy Quarrelsome Walrus Unwashed Frostbitten Oath-Fast",
            after="the",
        ),
    ),
    "celtic": Style(
        label="Celtic: Sir Cadoc of Penmor",
        women=_words(
            "Aife Ailbe Angharad Beathag Blathnat Branwen Brigid Ceinwen Deirdre Derval Efa "
            "Eithne Eluned Emer Enid Fionnuala Gormla Grainne Gwenllian Gwladys Keyne Liadan "
            "Mabyn Mairead Morfydd Morwenna Muirenn Nest Olwen Orla Rhian Sorcha Tangwystl Una"
        ),
        men=_words(
            "Aedan Bleddyn Brychan Cadell Cadoc Caradoc Cathal Cian Colm Conall Cormac Cynan "
            "Diarmait Donal Dougal Einion Emrys Fergus Gethin Gruffudd Hywel Idris Ithel Lachlan "
            "Lorcan Madoc Morcant Murdo Niall Owain Petroc Rhodri Ronan Tadg"
        ),
        bynames=_words(
            "Penmor Aberlas Ardcarn Ardmore Balnacraig Blaenwern Brynglas Caerlan Carrick Coedmor "
            "Craigellach Cwmdu Dinas Drumlea Dunbrack Dunmore Glasmor Glencorra Glenfarn Inchmoy "
            "Inverloy Kilbrae Kinlochan Knockrea Lanvean Lisnagar Llynwen Morfa Nantmawr Polwenna "
            "Rathlin Rosmorran Strathorn Tregarn Trevean Tullagh",
            after="of",
        )
        + _words(
            "Black Freckled Harper Hound Wanderer Stammerer Generous Fosterling Swift Otter "
            "Curlew Hostage Bright Reiver Wren Fierce Dreamer Salmon Left-Handed Untamed",
            after="the",
        ),
    ),
    "imperial": Style(
        label="Imperial: Sir Eckhart von Tann",
        women=_words(
            "Adelheid Agnes Amalia Berchta Brunhild Dietlind Edeltraud Elsbeth Gerberga Gertrud "
            "Gisela Hedwig Heilwig Hildegard Imma Irmgard Jutta Kunigund Liutgard Lukardis "
            "Mechthild Oda Ottilie Reinhild Richenza Roswitha Sophia Swanhilt Ursula Uta Walburga "
            "Wiltrud"
        ),
        men=_words(
            "Albrecht Arnulf Berthold Bruno Burkhard Dietrich Eberhard Eckhart Erwin Florian "
            "Gebhard Gerlach Gottfried Gunther Hartmann Heinrich Hermann Kaspar Konrad Kuno "
            "Leopold Lothar Ludolf Manfred Markward Otto Reinmar Rudiger Siegmund Volker Walther "
            "Wolfram"
        ),
        bynames=_words(
            "Tann Adlerau Altheim Birkenau Bornfeld Dornberg Drosselau Eberau Eichhorst Eisenau "
            "Erlbach Falkau Finsterau Geierfels Grauberg Hagenau Hirschau Hochried Kaltbrunn "
            "Kranich Lindau Moosburg Nebelau Ottersee Rabenau Rehberg Rotenfels Salzach Schwanau "
            "Sonnberg Steinach Sturmeck Waldeck Weissach Wildeck Wolfsau",
            after="von",
        )
        + _words(
            "Iron Pious Quiet Rich Stern Learned Boar Warlike Mild Strong Lean Just Exile Hammer "
            "Thrifty Singer Obstinate Badger Restless Punctual",
            after="the",
        ),
    ),
    "southern": Style(
        label="Southern: Doña Inés de Alcor",
        woman_title="Doña",
        man_title="Don",
        women=_words(
            "Aldonza Beatriz Berenguela Blanca Brianda Catalina Constanza Dulce Elvira Ermesinda "
            "Estefanía Fronilde Guiomar Inés Isabel Jimena Juana Leonor Lucía Mafalda Marina "
            "Mencía Munia Oria Petronila Sancha Teresa Toda Urraca Velasquita Violante Zaida"
        ),
        men=_words(
            "Alonso Álvaro Beltrán Bermudo Diego Enrique Esteban Fadrique Fernán Fortún García "
            "Gómez Gonzalo Gutierre Íñigo Jaime Lope Manrique Martín Nuño Ordoño Pelayo Ponce "
            "Ramiro Rodrigo Ruy Sancho Suero Tello Tomás Vasco Vela"
        ),
        bynames=_words(
            "Alcor Aguilar Almenar Arenal Belmonte Brezal Calzada Campoluz Cardeñal Castrillo "
            "Cerezo Encinar Espinar Fontalba Fresneda Hinojar Laurel Lucena Miralrío Montalvo "
            "Moncayo Navaluz Olivar Olmedo Peñalba Pinar Riofrío Robledo Salinas Solana Tormes "
            "Torralba Valdeluna Valverde Vegamar Zarzal",
            after="de",
        )
        + _words(
            "Valiant Splendid Chaste Cruel Poet Navigator Gallant Ardent Sombre Lynx Astrologer "
            "Magnanimous Duellist Vain Faithful Fox Golden Sorrowful Prudent Bull",
            after="the",
        ),
    ),
}
