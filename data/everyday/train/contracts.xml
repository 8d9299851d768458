<corpus>
<s>The Tenant shall pay rent of <money>£1,450</money> on the first day of each month.</s>
<s>Either Party may terminate by giving <date>ninety (90) days</date>' written notice.</s>
<s>DEFINITIONS AND INTERPRETATION</s>
<s>This Lease is governed by the laws of the State of <place>New York</place>.</s>
<s>Overdue sums bear interest at <percent>4%</percent> above the base rate of the <organization>Bank of England</organization>.</s>
<s>The Company shall indemnify the Executive against all Losses arising from the Services.</s>
<s>The meeting was called to order at <time>6:35 p.m.</time></s>
<s>Disputes shall be settled in <city>Geneva</city> under the rules of the <organization>International Chamber of Commerce</organization>, and the proceedings shall be in <language>English</language>.</s>
<s>The Premises comprise <quantity>approximately 2,400 square feet</quantity> on the second floor of <place>Albion House</place>, <city>Bristol</city>.</s>
<s>Mr. <person>Vasquez</person> moved, and Ms. <person>Thornbury</person> seconded, that the accounts for <date>2017</date> be adopted.</s>
<s>The Seller's total liability shall not exceed <money>USD 500,000</money>.</s>
<s>Limitation of Liability</s>
<s><company>Kessler Antriebstechnik GmbH</company>, a company incorporated in <country>Germany</country>, guarantees the obligations of the Buyer.</s>
<s>The Term begins on <date>September 1, 2019</date> and ends on <date>August 31, 2024</date>.</s>
<s>Notices to the Landlord must be marked for the attention of <person>Imogen Sayle</person>.</s>
<s>The Employee is entitled to <date>25 days</date> of paid leave in <date>each calendar year</date>.</s>
<s>NOTICE IS HEREBY GIVEN that the members of <company>Tidewater Mutual Insurance Company</company> will meet in <city>Norfolk</city> on <date>April 18, 2023</date> at <time>10:00 a.m.</time></s>
<s>A deposit of <money>two thousand dollars</money> is held with <company>Wells Fargo Bank, N.A.</company></s>
<s>Apologies were received from Councillor <person>Abdi</person> and Dr <person>Fenwick</person>.</s>
<s>The Distributor may not sell the Products outside <country>Canada</country> and <country>Mexico</country>.</s>
<s>Each shipment shall consist of <quantity>500 metric tons</quantity>, <percent>5 per cent</percent> more or less at Seller's option.</s>
<s>IN WITNESS WHEREOF the Parties have executed this Deed.</s>
<s>Signed for <company>Orchard Lane Properties LLC</company> by <person>Daniel J. Moskowitz</person>, Managing Member</s>
<s>The Contractor shall report any spill to the <organization>Environmental Protection Agency</organization> within <time>24 hours</time>.</s>
<s>The Licensee may install <product>AutoCAD</product> on no more than ten computers.</s>
<s>No music shall be audible outside the Flat between <time>11 pm</time> and <time>7 am</time>.</s>
<s>The Author grants <company>Larkspur Press</company> the right to publish <work>A Field Guide to Silence</work> in <language>German</language> and <language>Italian</language>.</s>
<s>Schedule 3: Service Levels</s>
<s>The Board resolved to appoint <company>KPMG LLP</company> as auditor for <date>the coming financial year</date>.</s>
<s><person>Yolanda Pretorius</person> declared an interest and left the room.</s>
<s>The Purchase Price is <money>EUR 3,750,000</money>, of which <percent>ten percent</percent> is due at signing.</s>
<s>The Borrower represents that it is not resident in <country>Iran</country> or <country>North Korea</country>.</s>
<s>Headings are for convenience only and do not affect the meaning of this Agreement.</s>
<s>The Treasurer reported a balance of <money>$18,204.55</money>, slightly more than <date>last year</date>.</s>
<s>The courts of <country>Singapore</country> have exclusive jurisdiction.</s>
<s>The Receiving Party shall keep the Confidential Information secret for <date>five years</date> after disclosure.</s>
<s>Objections may be lodged with <organization>Dunmore District Council</organization> until <time>5 p.m.</time> on <date>Friday</date>.</s>
<s>The Sponsor's logo shall appear on the shirts of <team>Ashford Rovers</team> throughout <date>the 2022-23 season</date>.</s>
<s>Any Other Business</s>
<s><company>Mitsui &amp; Co., Ltd.</company> holds <percent>35%</percent> of the Shares and may nominate one Director.</s>
<s>The Policy does not cover <condition>asthma</condition> or <condition>diabetes</condition> diagnosed before the Start Date.</s>
<s>Action: <person>Priyanka</person> to obtain three quotes for the roof by <date>next Tuesday</date>.</s>
<s>The Consultant is an independent contractor and not an employee of the Client.</s>
<s>Creditors of the late <person>Walter Ernest Pickering</person> should write to <company>Boyle &amp; Hart Solicitors</company> within <date>two months</date>.</s>
<s>The Executive's <date>annual</date> salary shall be <money>$240,000</money>, less amounts withheld for the <organization>Internal Revenue Service</organization>.</s>
<s>Personal Data shall not be transferred out of the <organization>European Union</organization> without the Controller's consent.</s>
<s>The motion carried, 5 to 2.</s>
<s>The Vehicle, a <product>Honda Civic</product>, may be driven <quantity>up to 12,000 miles</quantity> without further charge.</s>
<s>The Manufacturer shall store the <drug>amoxicillin</drug> below <quantity>25°C</quantity>.</s>
<s>Amendment No. 2, effective <date>2020-07-01</date>, substitutes <company>Brightwater Holdings B.V.</company> as Guarantor.</s>
<s>THE SOFTWARE IS SUPPLIED WITHOUT ANY PROMISE THAT IT WILL SUIT THE LICENSEE'S PURPOSE.</s>
<s><person>Chidi Nwankwo</person> ("the Assignor"), a <nationality>Nigerian</nationality> citizen, transfers the Patent to the <organization>University of Leeds</organization>.</s>
<s>There being no further business, Chairman <person>Delgado</person> adjourned at <time>8:10 p.m.</time></s>
<s>The Landlord may enter the Property on <time>48 hours</time>' notice.</s>
<s><company>Solvane SAS</company> and <company>Ridgeway Tools Corp.</company> are together called the "Parties".</s>
<s>Invoices are payable within <date>thirty days</date> of receipt.</s>
<s>ARTICLE VII - EVENTS OF DEFAULT</s>
<s>The Rent rises by <percent>2.5%</percent> on <date>1 January 2026</date>.</s>
<s>A late fee of <money>$75.00</money> applies to each missed Instalment.</s>
<s>The Trustee is <person>Eleanor M. Voight</person> of <city>Madison</city>, <place>Wisconsin</place>.</s>
<s>The Grant is funded by the <organization>Ministry of Agriculture</organization> of <country>Kenya</country>.</s>
<s><person>Hargreaves</person> asked why the survey had cost <money>£6,200</money>.</s>
<s>Delivery shall be made to the Buyer's depot in <city>Gdansk</city> no later than <date>Oct. 3</date>.</s>
<s>Force Majeure</s>
<s>The Escrow Agent is <company>Citibank</company>.</s>
<s>Dated <date>this 9th day of May, 2012</date>.</s>
<s>The Committee thanked Mrs <person>Lindiwe Dube</person> for <date>twelve years</date> of service.</s>
<s>The Easement runs <quantity>150 feet</quantity> along the bank of the <place>Willow River</place>.</s>
<s>Capitalised terms have the meanings given in the Master Agreement.</s>
<s>The Caterer shall supply 400 meals for the <event>Harbourside Jazz Festival</event>.</s>
<s>Witness: <person>Arturo Benedetti</person></s>
<s>If the texts differ, the <language>Portuguese</language> version prevails.</s>
<s>The Franchisee pays <company>Bean Street Coffee Ltd</company> <percent>six per cent</percent> of Gross Sales.</s>
<s>Working hours are <time>9:00</time> to <time>17:30</time>, <date>Monday</date> to <date>Friday</date>.</s>
<s>The Warrantors are jointly and severally liable.</s>
<s>The Company is registered in <country>England</country> and <country>Wales</country> under number 08841276.</s>
<s>Secretary <person>Joan Ferris</person> read a letter from the <organization>Rotary Club</organization>.</s>
<s>Insurance of <money>not less than $2,000,000</money> shall be kept in force with <company>Allianz</company>.</s>
<s>Matters Arising</s>
<s>Water will be shut off at <place>Maple Court</place> on <date>Wednesday, 8 November</date> for <time>about three hours</time>.</s>
<s>This Note is issued by <company>Eastmere Finance PLC</company> to <person>Hiroshi Kaneda</person>.</s>
<s>No parcel may weigh <quantity>more than 30 kg</quantity>.</s>
<s>The Agent shall account to the Principal for all Commission received.</s>
<s>Copies were filed with the <organization>Land Registry</organization> <date>last month</date>.</s>
<s>Upon the motion of Director <person>Okafor-Reid</person>, the offer from <company>Talbot Paving Co.</company> was accepted.</s>
<s>The Lessee shall return the Equipment to <city>Calgary</city> at its own expense.</s>
<s>The Probationary Period is <date>six months</date>.</s>
<s>Sections 4, 9 and 11 survive termination.</s>
<s>The next meeting will be held at <place>St Mark's Hall</place> on <date>3 February</date>.</s>
</corpus>
